"""The piggy bank: one slot in its belly for each coin that it holds, in rows of five."""

from math import ceil

from pygame import Vector2

from piggy_bank.stage.motion import (
    appear,
    bounce,
    fly,
    overshoot,
    slowing,
    squash,
    swing,
    tween,
    vanish,
)
from piggy_bank.stage.pictures import Panel, Picture, Stack, Svg, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, in_turn, staggered, together, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.table.cards import coin

SIZE = 0.83
"""Of the art, when full. It rests a little smaller, so that swelling never blurs it."""
EMPTY_SCALE = 0.95
COLUMN, ROW, FRAME_GAP = 60 * SIZE, 58 * SIZE, 20 * SIZE
BELLY_X = -15 * SIZE
NEARLY_FULL = 2
"""Slots left."""

BODY, CRACKS, POP = Svg("bank/body", SIZE), Svg("bank/cracks", SIZE), Svg("bank/pop", 0.8)
SHARDS = tuple(Svg(f"bank/shard-{index}", SIZE) for index in range(6))
SHARD_WAYS = ((0, -1), (1, -0.3), (0.6, 0.5), (-0.6, 0.5), (-1, 0), (-0.7, -0.7))
HEAD = 1
"""Which shard."""
FACES = {
    mood: Svg(f"bank/face-{mood}", SIZE) for mood in ("happy", "worried", "full", "dizzy", "laugh")
}


class Bank(Sprite):
    def __init__(self, cues: Cues, at: Point, calm: bool = False) -> None:
        """A `calm` bank never looks worried: in practice that would hint at an answer."""
        super().__init__(at=at)
        self.cues, self._calm = cues, calm
        self.holds, self.unit = 0, 1
        self.coins: list[Sprite] = []
        self._pig = self.add(Sprite(BODY, scale=EMPTY_SCALE))
        self._face = self._pig.add(Sprite())
        self._belly = self._pig.add(Sprite())
        self._ghosts = self._pig.add(Sprite())
        self._cracks = Sprite(CRACKS)
        self._pop, self._shards = Sprite(POP), [Sprite(shard) for shard in SHARDS]
        self._shards[HEAD].add(Sprite(FACES["laugh"]))
        self.feel("happy")

    @property
    def slots(self) -> int:
        return self.holds // self.unit

    @property
    def room(self) -> int:
        return self.slots - len(self.coins)

    def show(self, holds: int, total: int, unit: int, added: int = 0, hidden: bool = False) -> None:
        """Be at once a bank of `holds` with `total` in it, of which `added` is newly in."""
        self.holds, self.unit = holds, unit
        self._pig.picture = BODY if hidden or not holds else with_slots(self.slots)
        self._belly.clear()
        self._belly.alpha = 0 if hidden else 1
        self.coins = [
            self._belly.add(Sprite(coin(unit, SIZE, worth >= total - added), self._place(index)))
            for index, worth in enumerate(range(0, total, unit))
        ]
        self._pig.scale = self._swelling()
        self._feel_the_weight()

    def slot_on_stage(self, index: int) -> Point:
        return self._pig.to_stage(self._place(index))

    def feel(self, mood: str) -> None:
        self._face.picture = FACES[mood]

    def tarnish(self) -> None:
        """The last card's bright coins become part of the total."""
        for one in self.coins:
            one.picture = coin(self.unit, SIZE)

    def take(
        self, source: Point, seconds: float = 0.4, arc: float = 90, new: bool = True
    ) -> Script:
        """A coin hops from `source` into the next slot, or on to the bank's back if none is."""
        index = len(self.coins)
        one = self.cues.air.add(Sprite(coin(self.unit, SIZE, new), source, 0.8))
        self.coins.append(one)
        yield from fly(one, self.slot_on_stage(index), seconds, arc * self.cues.lively, scale=1)
        self._belly.add(one)
        one.x, one.y = self._place(index)
        self.cues.sound(f"coin-{index}" if index < self.slots else "spill")
        self.cues.flourish(squash(one, 0.3))
        if index == len(self.coins) - 1:
            self.cues.start(tween(self._pig, 0.15, slowing, scale=self._swelling()))
            self._feel_the_weight()

    def give(self) -> Sprite:
        """The last coin, lifted out."""
        return self.cues.air.adopt(self.coins.pop())

    def drop(self, worth: int, source: Point, new: bool = True) -> Script:
        """Coins hop in one after another, without words."""
        coins = worth // self.unit
        gap = min(0.16, 0.8 / max(1, coins))
        return staggered(gap, [self.take(source, new=new) for _ in range(coins)])

    def rejoice(self) -> None:
        self.feel("laugh")
        self.cues.flourish(in_turn(bounce(self._pig, 30, 0.35), squash(self._pig, 0.07)))

    def wobble_if_nearly_full(self) -> None:
        if self.room <= NEARLY_FULL:
            self.cues.flourish(swing(self._pig, 0.7, swings=6, x=12 - 3 * max(0, self.room)))

    def pour_out(self) -> Script:
        """Every coin leaps out and rolls away."""
        leaving, self.coins = self.coins[::-1], []
        self.feel("laugh")
        self.cues.flourish(swing(self._pig, 0.9, swings=7, y=-22))
        shrink = tween(self._pig, 0.8, scale=EMPTY_SCALE)
        yield from together(shrink, staggered(0.03, [self._toss(one) for one in leaving]))
        self._feel_the_weight()

    def preview(self, card: int) -> None:
        """Show faintly where a card's coins would go. A card of 0 clears it."""
        self._ghosts.clear()
        for index in range(len(self.coins), len(self.coins) + card // self.unit):
            ghost = self._ghosts.add(Sprite(coin(self.unit, SIZE, new=True), self._place(index)))
            ghost.alpha = 0.55 if index < self.slots else 1
            self.cues.start(appear(ghost))
        self._feel_the_weight()
        if card:
            self.feel("worried")
            self.cues.flourish(swing(self._pig, 0.7, swings=6, x=10))

    def strain(self) -> Script:
        """Crack and shudder, while the coins that have no slot jump about on top."""
        self._pig.add(self._cracks)
        self.cues.sound("creak")
        for index, spare in enumerate(self.coins[self.slots :], start=self.slots):
            jumps = (bounce(spare, 16, 0.36, self._place(index)[1]) for _ in range(4))
            self.cues.flourish(in_turn(*jumps))
        yield from swing(self._pig, 1.5, swings=12, x=10 * self.cues.lively)

    def burst(self) -> Script:
        self.cues.sound("pop")
        for one in self.coins:
            self.cues.start(self._toss(one))
        self._cracks.remove()
        self._pig.alpha = 0
        self.show(0, 0, self.unit)
        reach = 62 if self.cues.lively else 30
        for shard, (x, y) in zip(self._shards, SHARD_WAYS, strict=True):
            self.add(shard)
            self.cues.start(tween(shard, 0.4, overshoot, x=reach * x, y=reach * y * 0.6))
        self._pop.alpha = 1
        self.cues.start(appear(self.add(self._pop), 0.2))
        yield from wait(0.85)

    def mend(self) -> Script:
        self.cues.sound("mend")
        home = (tween(shard, 0.4, x=0, y=0) for shard in self._shards)
        yield from together(vanish(self._pop), *home)
        for shard in self._shards:
            shard.remove()
        self._pig.alpha = 1
        self.feel("dizzy")
        self.cues.flourish(swing(self._pig, 0.5, swings=3, y=-16))
        yield from wait(1)
        self.feel("happy")

    def _toss(self, one: Sprite) -> Script:
        self.cues.air.adopt(one)
        away = Vector2(self.cues.rng.uniform(240, 380), 0).rotate(self.cues.rng.uniform(-30, 210))
        if self.cues.lively:
            yield from fly(one, (self.x + away.x, self.y + away.y * 0.45), 0.55, arc=190)
        yield from vanish(one)

    def _swelling(self) -> float:
        return 1 - (1 - EMPTY_SCALE) * (max(0, self.room) / self.slots if self.slots else 1)

    def _feel_the_weight(self) -> None:
        calm = self._calm or self.room > NEARLY_FULL or not self.coins
        self.feel("happy" if calm else "worried" if self.room > 0 else "full")

    def _place(self, index: int) -> Point:
        if index >= self.slots:
            row, column = divmod(index - self.slots, 5)
            return BELLY_X + COLUMN * (column - 1.4) * 0.9, -196 * SIZE - row * ROW * 0.85
        return slot_place(index, self.slots)


def slot_place(index: int, slots: int) -> Point:
    row, column = divmod(index, 5)
    return BELLY_X + COLUMN * (column - 2), _row_y(row, slots)


def with_slots(slots: int) -> Stack:
    rows = ceil(slots / 5)
    layers: list[tuple[Picture, float, float]] = []
    for first in range(0, rows, 2):
        tall = min(2, rows - first)
        frame = Panel(314 * SIZE, ROW * tall + 10, 18, palette.CREAM, palette.PLUM)
        layers.append((frame, BELLY_X, _row_y(first + (tall - 1) / 2, slots)))
    slot = Svg("coins/slot", SIZE)
    return stack(BODY, *layers, *((slot, *slot_place(i, slots)) for i in range(slots)))


def _row_y(row: float, slots: int) -> float:
    """Each ten has a frame of its own, and the frames are centred in the belly."""
    last = ceil(slots / 5) - 1
    return ROW * (row - last / 2) + FRAME_GAP * (row // 2 - last // 2 / 2) + 2
