"""What the corner's pages are made of: writing, and rows of things to choose from."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from piggy_bank.scenes.common.screen import Screen
from piggy_bank.stage.layout import box
from piggy_bank.stage.pictures import Panel, Picture, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.controls.button import Button

T = TypeVar("T")

LEFT, RIGHT = 56, 1224
HEADING, BODY = 27, 21
KEY_HEIGHT, GAP = 62, 8
"""A grown-up's smallest target is still 48 pixels in a 1024×600 window."""
TINT = "#f7eee6"


def key(width: float, height: float = KEY_HEIGHT, chosen: bool = False) -> Panel:
    """A tile with finer lines, to leave room for words."""
    fill, lip = (palette.PALE_GOLD, palette.GOLD) if chosen else (palette.WHITE, palette.CREAM_LIP)
    return Panel(width - 3, height - 3, 16, fill, palette.PLUM, 6 if chosen else 2.5, lip)


def label(text: str, width: float | None = None, size: float = 24) -> Text:
    return Text(text, size, palette.PLUM, width=width)


def heading(text: str, width: float, size: float = HEADING) -> Text:
    return Text(text, size, palette.BLUE, "left", width)


def body(text: str, width: float, lines: int = 1, size: float = BODY) -> Text:
    return Text(text, size, palette.PLUM, "left", width, lines)


def printable(text: str) -> str:
    """A folder's name or a damaged file may hold anything, and the font refuses some of it."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


class Row(Button):
    """A button so wide that it would swell out of its focus ring. It leans aside instead."""

    def attend(self, pointed_at: bool) -> None:
        self.sprite.x = self.rect.centerx + (4 if pointed_at else 0)


class Page:
    """Drawn afresh from the save after every change, so that it cannot show anything stale."""

    name: str
    title: str
    icon: Picture

    def __init__(self, screen: Screen, redraw: Callable[[], None]) -> None:
        self.screen, self.redraw = screen, redraw
        self.context, self.family = screen.context, screen.family
        self.gettext = screen.context.gettext

    def lay_out(self) -> None:
        raise NotImplementedError

    def keep(self) -> None:
        self.context.keep()
        self.redraw()

    def put(self, picture: Picture, at: Point) -> None:
        self.screen.content.add(Sprite(picture, at))

    def rule(self, y: float) -> None:
        self.put(Panel(RIGHT - LEFT, 3, 1.5, palette.CREAM_LIP), ((LEFT + RIGHT) / 2, y))

    def add_key(
        self,
        name: str,
        face: Picture,
        at: Point,
        size: tuple[float, float],
        action: Callable[[], None],
        chosen: bool = False,
    ) -> None:
        picture = stack(key(*size, chosen), (face, 0, -3))
        self.screen.add_button(name, picture, box(at, *size), action)

    def add_row(self, name: str, picture: Picture, rect: FRect, action: Callable[[], None]) -> None:
        row = Row(self.screen.cues, name, picture, rect, action)
        self.screen.content.add(row.sprite)
        self.screen.targets.buttons.append(row)

    def add_choices(
        self,
        name: str,
        faces: Mapping[T, Picture],
        chosen: T,
        choose: Callable[[T], None],
        start: Point,
        width: float,
    ) -> None:
        """A row of keys that share `width`, from `start` rightwards."""
        pitch = (width + GAP) / len(faces)
        for index, (value, face) in enumerate(faces.items()):
            size = pitch - GAP, KEY_HEIGHT
            at = start[0] + index * pitch + size[0] / 2, start[1]
            self.add_key(f"{name}-{value}", face, at, size, partial(choose, value), value == chosen)
