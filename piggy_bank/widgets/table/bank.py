"""The piggy bank: one slot in its belly for each coin that it holds, in rows of five."""

from pygame import Vector2

from piggy_bank.stage.motion import (
    appear,
    bounce,
    fly,
    slowing,
    squash,
    swing,
    tween,
    vanish,
)
from piggy_bank.stage.pictures import Panel, Picture, Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, in_turn, staggered, together, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.table.cards import coin
from piggy_bank.widgets.table.slots import BODY, SIZE, slot_place, with_slots
from piggy_bank.widgets.table.wreck import POP, SHARDS, Wreck

EMPTY_SCALE = 0.95
"""It rests a little smaller than its art, so that swelling never blurs it."""
NEARLY_FULL = 2
"""Slots left, or coins left in a bank that is being emptied."""

CRACKS = Svg("bank/cracks", SIZE)
FACES = {
    mood: Svg(f"bank/face-{mood}", SIZE) for mood in ("happy", "worried", "full", "dizzy", "laugh")
}


BURST = *SHARDS, CRACKS, POP
"""To be painted ahead."""


class Bank(Sprite):
    def __init__(self, cues: Cues, at: Point, calm: bool = False, emptying: bool = False) -> None:
        """A `calm` bank never looks worried: in practice that would hint at an answer."""
        super().__init__(at=at)
        self.cues, self._calm, self._emptying = cues, calm, emptying
        self.holds, self.unit = 0, 1
        self.coins: list[Sprite] = []
        self._pig = self.add(Sprite(BODY, scale=EMPTY_SCALE))
        self._face = self._pig.add(Sprite())
        self._belly = self._pig.add(Sprite())
        self._ghosts = self._pig.add(Sprite())
        self._cracks, self._wreck = Sprite(CRACKS), Wreck(cues, FACES["laugh"])
        self.feel("happy")

    @property
    def slots(self) -> int:
        return self.holds // self.unit

    @property
    def room(self) -> int:
        return self.slots - len(self.coins)

    @property
    def tense(self) -> bool:
        return self._margin <= NEARLY_FULL

    @property
    def _margin(self) -> int:
        return len(self.coins) if self._emptying else self.room

    @property
    def _snug(self) -> float:
        """A fourth row would touch the pig's outline, so with one the coins are smaller."""
        return 0.88 if self.slots > 15 else 1

    def coin(self, new: bool = False) -> Picture:
        return coin(self.unit, SIZE * self._snug, new)

    def show(self, holds: int, total: int, unit: int, added: int = 0, hidden: bool = False) -> None:
        """Be at once a bank of `holds` with `total` in it, of which `added` is newly in."""
        self.holds, self.unit = holds, unit
        self._pig.picture = BODY if hidden or not holds else with_slots(self.slots, self._snug)
        self._belly.clear()
        self._belly.alpha = 0 if hidden else 1
        self.coins = [
            self._belly.add(Sprite(self.coin(worth >= total - added), self._place(index)))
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
            one.picture = self.coin()

    def take(
        self, source: Point, seconds: float = 0.4, arc: float = 90, new: bool = True
    ) -> Script:
        """A coin hops from `source` into the next slot, or on to the bank's back if none is."""
        index = len(self.coins)
        one = self.cues.air.add(Sprite(self.coin(new), source, 0.8))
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

    def let_go(self, to: Point, seconds: float = 0.4, arc: float = 90) -> Script:
        """The last coin hops out to `to`, and is gone."""
        one = self.give()
        one.picture = self.coin(new=True)
        self.cues.start(tween(self._pig, 0.15, slowing, scale=self._swelling()))
        self._feel_the_weight()
        note = f"coin-{len(self.coins)}"
        yield from fly(one, to, seconds, (arc + 50) * self.cues.lively, scale=0.8)
        self.cues.sound(note)
        self.cues.start(vanish(one, 0.1))

    def pay_out(self, worth: int, to: Point) -> Script:
        """Coins hop out one after another, without words."""
        return staggered(0.16, [self.let_go(to) for _ in range(worth // self.unit)])

    def drop(self, worth: int, source: Point, new: bool = True) -> Script:
        """Coins hop in one after another, without words."""
        coins = worth // self.unit
        gap = min(0.16, 0.8 / max(1, coins))
        return staggered(gap, [self.take(source, new=new) for _ in range(coins)])

    def rejoice(self) -> None:
        self.feel("laugh")
        self.cues.flourish(in_turn(bounce(self._pig, 30, 0.35), squash(self._pig, 0.07)))

    def dance(self) -> Script:
        for height in (26, 26, 60):
            yield from bounce(self._pig, height * self.cues.lively, 0.3 + height / 300)
            yield from squash(self._pig, 0.08 * self.cues.lively, 0.2)

    def shake(self) -> Script:
        """What little it has falls out."""
        self.preview(0)
        self.cues.sound("empty")
        self.cues.flourish(swing(self._pig, 0.9, swings=10, x=34))
        yield from self.pour_out()
        self.feel("dizzy")

    def wobble_if_tense(self) -> None:
        if self.tense:
            self.cues.flourish(swing(self._pig, 0.7, swings=6, x=12 - 3 * max(0, self._margin)))

    def pour_out(self) -> Script:
        """Every coin leaps out and rolls away."""
        leaving, self.coins = self.coins[::-1], []
        self.feel("laugh")
        self.cues.flourish(swing(self._pig, 0.9, swings=7, y=-22))
        shrink = tween(self._pig, 0.8, scale=EMPTY_SCALE)
        yield from together(shrink, staggered(0.03, [self._toss(one) for one in leaving]))
        self._feel_the_weight()

    def preview(self, card: int) -> None:
        """Show faintly where a card's coins would go, or which it would lack. 0 clears it."""
        self._ghosts.clear()
        pieces, held = card // self.unit, len(self.coins)
        ghost, last = self.coin(new=True), held + pieces
        if self._emptying:
            side = 46 * SIZE * self._snug
            ghost, last = Panel(side, side, side / 2, outline=palette.ORANGE, line=6), pieces
            for index, one in enumerate(reversed(self.coins)):
                one.picture = self.coin(new=index < pieces)
        for index in range(held, last):
            shown = self._ghosts.add(Sprite(ghost, self._place(index)))
            shown.alpha = 0.55 if index < self.slots and not self._emptying else 1
            self.cues.start(appear(shown))
        self._feel_the_weight()
        if pieces > max(0, self._margin):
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
        yield from self.add(self._wreck).scatter()

    def mend(self) -> Script:
        self.cues.sound("mend")
        yield from self._wreck.come_together()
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
        calm = self._calm or not self.tense or not self.holds
        self.feel("happy" if calm else "worried" if self.room > 0 else "full")

    def _place(self, index: int) -> Point:
        return slot_place(index, self.slots, self._snug)
