"""The art keeps to the SVG that NanoSVG, pygame's rasteriser, draws correctly.

NanoSVG never complains: it skips or misdraws what it does not know. A picture can look right
in an editor and wrong in the game, so these tests read the source.
"""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

ART = Path(__file__).resolve().parents[1] / "assets" / "art"
PICTURES = sorted(ART.rglob("*.svg"))

# The game reads a picture's size from this line, and rewrites it to widen a backdrop.
ROOT = re.compile(
    r'<svg xmlns="http://www\.w3\.org/2000/svg" viewBox="0 0 (\d+) (\d+)" width="\1" height="\2">'
)
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
GRADIENTS = {"linearGradient", "radialGradient"}
ELEMENTS = {"svg", "g", "defs", "stop", "title", "desc"} | SHAPES | GRADIENTS
# `style` and `class` could hide any of the others.
REFUSED_ATTRIBUTES = {"clip-path", "mask", "filter", "fx", "fy", "style", "class"}
# A dash that ends on a corner has it read stray memory, and paint a blot. Draw each dash as a path.
REFUSED_ATTRIBUTES |= {"stroke-dasharray"}
GRADIENT_COORDINATES = {"x1", "y1", "x2", "y2", "cx", "cy", "r"}


def tag_of(element):
    return element.tag.rpartition("}")[2]


def faults(source):
    """Name everything in an SVG document that the game would get wrong."""
    found = [] if ROOT.match(source) else ["root form"]
    elements = list(ElementTree.fromstring(source).iter())
    gradients = {f"url(#{each.get('id')})" for each in elements if tag_of(each) in GRADIENTS}
    for element in elements:
        found.extend(element_faults(element, gradients))
    return found


def element_faults(element, gradients):
    tag = tag_of(element)
    in_box_units = tag in GRADIENTS and element.get("gradientUnits") != "userSpaceOnUse"
    if tag not in ELEMENTS:
        yield f"<{tag}>"
    for name, value in element.attrib.items():
        if name in REFUSED_ATTRIBUTES:
            yield name
        elif name == "opacity" and tag == "g":
            yield "group opacity"
        elif "rgba(" in value.lower():
            yield "rgba()"
        elif value.startswith("url(") and value not in gradients:
            yield f"{value} is no gradient"
        elif in_box_units and name in GRADIENT_COORDINATES and not re.fullmatch(r"0|.+%", value):
            yield "0..1 gradient coordinate"


def picture(body="", box='viewBox="0 0 10 20" width="10" height="20"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {box}>{body}</svg>'


def test_there_is_art_to_check():
    assert PICTURES


@pytest.mark.parametrize("path", PICTURES, ids=lambda path: path.relative_to(ART).as_posix())
def test_picture_uses_only_what_nanosvg_gets_right(path):
    assert faults(path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("<clipPath/>", "<clipPath>"),
        ("<mask/>", "<mask>"),
        ("<filter/>", "<filter>"),
        ("<use/>", "<use>"),
        ("<text>5</text>", "<text>"),
        ("<pattern/>", "<pattern>"),
        ('<path clip-path="url(#a)"/>', "clip-path"),
        ('<path stroke-dasharray="7 7"/>', "stroke-dasharray"),
        ('<g style="opacity:.5"/>', "style"),
        ('<g><g opacity=".5"/></g>', "group opacity"),
        ('<path fill="rgba(0,0,0,.5)"/>', "rgba()"),
        ('<path fill="url(#lost)"/>', "url(#lost) is no gradient"),
        ('<radialGradient fx="30%"/>', "fx"),
        ('<radialGradient r=".5"/>', "0..1 gradient coordinate"),
        ('<linearGradient x2="0" y2="1"/>', "0..1 gradient coordinate"),
    ],
)
def test_check_refuses_a_misdrawn_feature(body, fault):
    assert faults(picture(body)) == [fault]


@pytest.mark.parametrize(
    "box",
    [
        'viewBox="0 0 10 20"',
        'viewBox="0 0 10 20" width="20" height="40"',
        'viewBox="5 5 10 20" width="10" height="20"',
        'width="10" height="20" viewBox="0 0 10 20"',
    ],
)
def test_check_refuses_another_root(box):
    assert faults(picture(box=box)) == ["root form"]


def test_check_accepts_what_is_drawn_correctly():
    body = """
        <linearGradient id="a" x1="0" y1="0%" x2="0" y2="100%"/>
        <radialGradient id="b" gradientUnits="userSpaceOnUse" cx="5" cy="5" r="1"/>
        <g stroke="url(#a)"><circle r="4" fill="url(#b)" opacity=".5"/></g>
    """
    assert faults(picture(body)) == []
