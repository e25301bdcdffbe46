"""How cards and counting coins look, and how a card moves."""

from functools import cache
from math import ceil
from typing import NamedTuple

from piggy_bank.rules.cards import Card, Special
from piggy_bank.stage.motion import fly, quickening, slowing, tween
from piggy_bank.stage.pictures import Picture, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, together
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette

WIDTH, HEIGHT = 140, 192
BACK = Svg("cards/back")


@cache
def coin(unit: int, scale: float, new: bool = False) -> Picture:
    """A counting coin, marked with its worth if that is not 1."""
    metal = Svg("coins/new" if new else "coins/copper", scale)
    return metal if unit == 1 else stack(metal, Text(str(unit), 36 * scale, "#2a1020"))


@cache
def face(card: Card, unit: int, coins: bool = True) -> Picture:
    if card is Special.PIG_OUT:
        return Svg("cards/pig-out")
    if card is Special.OINK_OINK:
        return stack(Svg("cards/oink-oink"), (Text("0", 76, palette.WHITE), 31, -40))
    count = card // unit
    blank = Svg(f"cards/face-{(count - 1) % 5 + 1}")
    if not coins:
        return stack(blank, (Text(str(card), 112 if card < 10 else 88, palette.PLUM), -1, -2))
    # Up to five lie as on a die; more go in rows of five, as in the bank.
    columns, pitch = (2 if count == 4 else 3, 35) if count <= 5 else (5, 20)
    rows = [min(columns, count - first) for first in range(0, count, columns)]
    top = 42 - pitch * (ceil(count / columns) - 1) / 2
    places = [
        (pitch * (column - ((length if count <= 5 else 5) - 1) / 2) - 1, top + pitch * row)
        for row, length in enumerate(rows)
        for column in range(length)
    ]
    numeral = Text(str(card), 88 if card < 10 else 82, palette.PLUM)
    return stack(blank, (numeral, -1, -38), *((coin(unit, pitch / 54), x, y) for x, y in places))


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
