"""How cards and counting coins look, and how a card moves."""

from functools import cache
from typing import NamedTuple

from piggy_bank.rules.cards import Card, Special
from piggy_bank.stage.layout import grid, row
from piggy_bank.stage.motion import fly, quickening, slowing, tween
from piggy_bank.stage.pictures import Picture, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, together
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette

WIDTH, HEIGHT = 140, 192
PIP_PITCH = 22
BACK = Svg("cards/back")


@cache
def coin(unit: int, scale: float, new: bool = False) -> Picture:
    """A counting coin, marked with its worth if that is not 1."""
    metal = Svg("coins/new" if new else "coins/old", scale)
    return metal if unit == 1 else stack(metal, Text(str(unit), 36 * scale, palette.INK))


@cache
def face(card: Card, unit: int, coins: bool = True, new: bool = True) -> Picture:
    if card is Special.PIG_OUT:
        return Svg("cards/pig-out")
    if card is Special.OINK_OINK:
        return stack(Svg("cards/oink-oink"), (Text("0", 86, palette.WHITE), -1, -42))
    count = card // unit
    blank = Svg(f"cards/face-{(count - 1) % 5 + 1}")
    if not coins:
        return stack(blank, (Text(str(card), 112 if card < 10 else 88, palette.PLUM), -1, -2))
    # Rows of five, as in the bank, and one size, so that a larger number never looks like less.
    places = (
        grid(count, 5, (PIP_PITCH, PIP_PITCH + 2), (-1, 46))
        if count > 5
        else row(count, PIP_PITCH, (-1, 44))
    )
    numeral = Text(str(card), 104 if card < 10 else 88, palette.PLUM)
    return stack(
        blank, (numeral, -1, -30), *((coin(unit, PIP_PITCH / 52, new), x, y) for x, y in places)
    )


def bank_face(holds: int) -> Picture:
    return stack(Svg("cards/bank"), (Text(str(holds), 88, palette.WHITE), -1, -36))


class Spot(NamedTuple):
    """Where and how a card lies."""

    at: Point
    scale: float = 1
    angle: float = 0


class CardSprite(Sprite):
    def __init__(self, front: Picture, spot: Spot, face_up: bool = True) -> None:
        super().__init__(front if face_up else BACK, spot.at, spot.scale)
        self.front, self.angle = front, spot.angle

    def go_to(self, spot: Spot, seconds: float, face_up: bool, arc: float = 0) -> Script:
        """Fly to `spot`, turning over on the way if need be."""
        flight = fly(self, spot.at, seconds, arc, scale=spot.scale, angle=spot.angle)
        return together(flight, self.turn(self.front if face_up else BACK, seconds))

    def turn(self, side: Picture, seconds: float = 0.3) -> Script:
        if side != self.picture:
            yield from tween(self, seconds * 0.45, quickening, width=0.05)
            self.picture = side
            yield from tween(self, seconds * 0.45, slowing, width=1)
