"""Descriptions of what to draw, in the units of a 1280×720 screen and at no one resolution.

Each is a plain value, drawn about its own centre, so equal pictures share one cached surface.
"""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

Recolour = Callable[[str, str], str]
"""Gives a new paint, from an attribute ("fill", "stroke" or "stop-color") and its old one."""


class Svg(Struct, frozen=True, cache_hash=True):
    name: str
    """A file in the art folder, without `.svg`."""
    scale: float = 1
    recolour: Recolour | None = None
    room: tuple[float, float] | None = None
    """If given, its ink is made as large as fits this box, and stands on the box's floor."""


class Text(Struct, frozen=True, cache_hash=True):
    """Centred upright on its digits and capitals, not on the font's tall line box."""

    text: str
    size: float
    colour: str
    align: Literal["left", "centre"] = "centre"
    width: float | None = None
    """The most room that it may take: it wraps to `lines`, and then shrinks."""
    lines: int = 1
    outline: str | None = None


class Panel(Struct, frozen=True, cache_hash=True):
    """A rounded box, or a disc when `radius` is half its side."""

    width: float
    height: float
    radius: float
    fill: str = "none"
    outline: str = "none"
    line: float = 4
    lip: str | None = None
    """A darker lower edge, which makes it look pressable."""
    shadow: bool = False


class Sheet(Panel, frozen=True, cache_hash=True):
    """A panel so large that its middle is kept only once. It is never stretched or stacked."""


class Plate(Struct, frozen=True, cache_hash=True):
    """Text on a rounded box that is just large enough."""

    text: Text
    fill: str


class Stack(Struct, frozen=True, cache_hash=True):
    """Pictures flattened into one, each with the place of its centre, back to front."""

    layers: tuple[tuple["Picture", float, float], ...]


class Backdrop(Struct, frozen=True, cache_hash=True):
    """An SVG that is painted on past its box, to fill a window of any shape."""

    name: str
    recolour: Recolour | None = None


class Veil(Struct, frozen=True, cache_hash=True):
    """A see-through colour over the whole window."""

    colour: str


Picture = Svg | Text | Panel | Plate | Stack | Backdrop | Veil


def stack(*layers: Picture | tuple[Picture, float, float]) -> Stack:
    """A `Stack` in which a layer given no place is centred."""
    return Stack(tuple(one if isinstance(one, tuple) else (one, 0, 0) for one in layers))
