"""A child's own piggy bank. It has no slots, since it is never full."""

from piggy_bank.stage.layout import grid
from piggy_bank.stage.motion import fly, squash
from piggy_bank.stage.pictures import Panel, Picture, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, staggered
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.table.cards import coin

MOST_LOOSE, MOST_BAGS = 20, 10
BELLY_X, FRAMES_Y, PITCH = -15, (-66, 70), (60, 58)
NUMERAL_AT, SLOT_AT = (-238, -172), (-20, -170)
"""All in the units of the bank's art."""

Layer = tuple[Picture, float, float]


def bag(worth: int, size: float) -> Picture:
    numeral = Text(str(worth), 46 * size, palette.PLUM, width=68 * size)
    return stack(Svg("places/market/money-bag", size), (numeral, 0, 20 * size))


class Savings(Sprite):
    def __init__(self, cues: Cues, at: Point, size: float, coins: int) -> None:
        super().__init__(at=at)
        self.cues, self._size = cues, size
        self._pig = self.add(Sprite())
        self.show(coins)

    def show(self, coins: int) -> None:
        self.coins, size = coins, self._size
        frame = Panel(316 * size, 128 * size, 20 * size, palette.CREAM, palette.PLUM, 6 * size)
        if coins <= MOST_LOOSE:
            inside = [*self._coins(min(coins, 10), 0), *self._coins(max(0, coins - 10), 1)]
        else:
            inside = [*self._bags(coins // 10), *self._coins(coins % 10, 1)]
        numeral = Text(str(coins), 130 * size, palette.PLUM, width=150 * size)
        badge = Panel(184 * size, 144 * size, 70 * size, palette.PALE_GOLD, palette.PLUM, 8 * size)
        layers: list[Layer] = [
            (Svg("bank/body", size), 0, 0),
            (Svg("bank/face-happy", size), 0, 0),
            *((frame, BELLY_X, y) for y in FRAMES_Y),
            *inside,
            (badge, *NUMERAL_AT),
            (numeral, *NUMERAL_AT),
        ]
        self._pig.picture = stack(*((picture, x * size, y * size) for picture, x, y in layers))

    def receive(self, count: int, source: Point) -> Script:
        """Coins hop from `source` into the slot on its back."""
        return staggered(0.2, [self._drop_in(index, source) for index in range(count)])

    def jiggle(self) -> None:
        self.cues.flourish(squash(self._pig, 0.08))

    def _drop_in(self, index: int, source: Point) -> Script:
        one = self.cues.air.add(Sprite(coin(1, 1, new=True), source))
        slot = self.to_stage((SLOT_AT[0] * self._size, SLOT_AT[1] * self._size))
        yield from fly(one, slot, 0.6, 90 * self.cues.lively, scale=self._size * 1.4)
        one.remove()
        self.cues.sound(f"coin-{index}")
        self.show(self.coins + 1)
        self.jiggle()

    def _coins(self, count: int, frame: int) -> list[Layer]:
        places = grid(10, 5, PITCH, (BELLY_X, FRAMES_Y[frame]))
        full, dot = coin(1, self._size, new=True), 16 * self._size
        empty = Panel(dot, dot, dot / 2, palette.CREAM_LIP, line=0)
        return [(full if index < count else empty, *at) for index, at in enumerate(places)]

    def _bags(self, count: int) -> list[Layer]:
        """Too many to see are one large bag, marked with what it holds."""
        if count > MOST_BAGS:
            return [(bag(10 * count, 1.15 * self._size), BELLY_X, FRAMES_Y[0] - 14)]
        size = 0.82 if count <= 3 else 0.56 if count <= 5 else 0.46
        pitch = 100 if count <= 3 else PITCH[0], PITCH[1]
        places = grid(count, min(count, 5), pitch, (BELLY_X, FRAMES_Y[0]))
        return [(bag(10, size * self._size), *at) for at in places]
