"""Sprites that can be tapped."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import astuple
from pygame import FRect

from piggy_bank.stage.motion import slowing, squash, throb, tween
from piggy_bank.stage.pictures import Panel, Picture, Sheet, Svg, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.targets import Target
from piggy_bank.stage.timeline import Script
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.cues import Cues

SMALLEST = 96
"""The side of a child's smallest target."""


Approach = Literal["above", "below", "the side"]


def tile(width: float, height: float, chosen: bool = False, radius: float = 24) -> Panel:
    """A chosen tile has a heavier edge as well as another colour."""
    fill, lip = (palette.PALE_GOLD, palette.GOLD) if chosen else (palette.CREAM, palette.CREAM_LIP)
    return Panel(width, height, radius, fill, palette.PLUM, 9 if chosen else 4, lip, shadow=True)


def sheet(width: float, height: float, radius: float = 50) -> Sheet:
    """A tile for a whole page to lie on."""
    return Sheet(*astuple(tile(width, height, radius=radius)))


def disc(icon: str, side: float = SMALLEST, green: bool = False) -> Picture:
    fill, lip = (palette.GREEN, palette.GREEN_LIP) if green else (palette.CREAM, palette.CREAM_LIP)
    face = Panel(side - 4, side - 4, side / 2 - 2, fill, palette.PLUM, 3 + side / 70, lip, True)
    return stack(face, (Svg(f"icons/{icon}", side / 148), 0, -3))


def glow(width: float, height: float) -> Picture:
    """Goes behind something that is lit up. Its sparkles show in grey too."""
    light = Panel(width + 20, height + 20, 26, palette.GOLD, palette.ORANGE, 4)
    return stack(light, *_sparkles(width, height))


def halo(width: float, height: float) -> Picture:
    """The same light as a ring, to go in front of something."""
    rings = (
        Panel(width + 6, height + 6, 24, outline=colour, line=line)
        for colour, line in ((palette.ORANGE, 14), (palette.GOLD, 8))
    )
    return stack(*rings, *_sparkles(width, height))


def _sparkles(width: float, height: float) -> list[tuple[Picture, float, float]]:
    corners = ((-1, -1), (1, -1), (-1, 1), (1, 1))
    return [(Svg("effects/sparkle"), x * (width / 2 + 4), y * (height / 2 + 4)) for x, y in corners]


class Tappable(Target):
    """Makes a sprite answer to being pointed at and tapped."""

    hand_from: Approach | None = None
    """For one with something beside it that a pointing hand must not hide."""

    def __init__(
        self,
        cues: Cues,
        name: str,
        sprite: Sprite,
        rect: FRect,
        action: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(name, rect, action)
        self.cues, self.sprite = cues, sprite

    def attend(self, pointed_at: bool) -> None:
        size = 1.05 if pointed_at else 1
        self.cues.start(tween(self.sprite, 0.1, slowing, width=size, height=size))

    def press(self) -> None:
        self.cues.sound("tap")
        self.cues.start(squash(self.sprite, 0.16 if self.cues.lively else 0.06))

    def dim(self) -> None:
        """It has been tried, or is no longer wanted."""
        self.sprite.alpha = 0.4

    def beckon(self) -> Script:
        return throb(self.sprite, 0.1 if self.cues.lively else 0.04)


class Button(Tappable):
    """A picture that is its own target."""

    def __init__(
        self,
        cues: Cues,
        name: str,
        picture: Picture,
        rect: FRect,
        action: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(cues, name, Sprite(picture, rect.center), rect, action)

    def move_to(self, centre: Point) -> None:
        self.rect.center = self.sprite.x, self.sprite.y = centre
