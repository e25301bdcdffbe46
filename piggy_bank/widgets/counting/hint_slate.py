"""A hint, shown with coins and said. It stays up while the child answers."""

from collections.abc import Iterator
from math import ceil

from piggy_bank.practice.strategies import FRAME, ROW, Hint, Step, Told
from piggy_bank.rules.sums import Sum
from piggy_bank.speech import teaching
from piggy_bank.speech.line import Line
from piggy_bank.stage.motion import appear, fly, tween
from piggy_bank.stage.pictures import Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, staggered, together, wait
from piggy_bank.widgets import palette
from piggy_bank.widgets.counting.slate import BOTTOM, Slate
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.table.cards import coin

TAKEN = 0.35
"""A coin that has been taken away stays faintly, so that the whole sum can still be seen."""


def written(sum_: Sum, after: object) -> str:
    return f"{sum_.before} {'−' if sum_.takes_away else '+'} {sum_.size} = {after}"


class HintSlate(Slate):
    def __init__(self, cues: Cues, hint: Hint) -> None:
        most = max(step.sum.after for step in hint.steps) // hint.unit
        whole = ROW if most <= ROW or most > 2 * FRAME else FRAME
        slots = most if hint.finds_gap else max(1, ceil(most / whole)) * whole
        rows = ceil(slots / ROW)
        super().__init__(cues, slots, rows, lines=2 if len(hint.steps) > 2 and rows < 5 else 1)
        self.hint = hint
        self._coins: list[Sprite] = []

    def explain(self) -> Script:
        hint = self.hint
        yield from together(self.arrive(), self._say(teaching.STRATEGY[hint.strategy]))
        for step in hint.steps:
            self._write_step(step)
            said = teaching.for_step(hint, step)
            if step.told is Told.COUNTED:
                yield from self._count(step, said)
            else:
                yield from together(self._move_at_once(step), self._say(*said))
        for line in teaching.closing(hint):
            self.write(written(hint.gap, "?"))
            yield from self._say(line)

    def _say(self, *said: Line) -> Script:
        return self.cues.say(*said, vital=True)

    def _write_step(self, step: Step) -> None:
        sum_ = step.sum
        if step.told is Told.COUNTED and self.hint.finds_gap:
            self.write(f"{sum_.before} + ? = {sum_.after}")
        elif sum_.before:
            self.write(written(sum_, sum_.after if step.told is Told.STATED else "?"))
        elif step.told is Told.LAID:
            self.write(str(sum_.after))

    def _count(self, step: Step, numbers: list[Line]) -> Script:
        """Each number is said as its coin lands, and stays written on it."""
        for line in numbers:
            if step.sum.takes_away:
                yield from self._take_away()
            else:
                yield from self.bring(self._new_coin(step), len(self._coins) - 1, 0.3)
            if self._coins:
                numeral = Text(str(line.numbers[0]), 36 * self.coin_size, palette.INK)
                new = bool(step.sum.before) and not step.sum.takes_away
                self._coins[-1].picture = stack(coin(1, self.coin_size, new), numeral)
                self.cues.flourish(appear(self._coins[-1], 0.15))
            yield from self._say(line)

    def _move_at_once(self, step: Step) -> Script:
        first, count = len(self._coins), step.sum.size // self.hint.unit
        if step.sum.takes_away:
            yield from staggered(0.05, [self._take_away() for _ in range(count)])
            return
        # A double is first laid out as the same pattern again, and only then closed up.
        twin = ceil(first / ROW) * ROW if count == first else first
        yield from staggered(0.05, [*self._laying(step, range(twin, twin + count))])
        if twin != first:
            yield from wait(0.9)
            coins = enumerate(self._coins[first:], start=first)
            yield from together(*(fly(one, self.place(index), 0.5) for index, one in coins))

    def _laying(self, step: Step, indexes: range) -> Iterator[Script]:
        def lay(one: Sprite, index: int) -> Script:
            one.alpha = 1
            yield from self.bring(one, index, 0.3)

        for index in indexes:
            one = self._new_coin(step)
            one.alpha = 0
            yield lay(one, index)

    def _take_away(self) -> Script:
        going = self._coins.pop()
        going.picture = coin(self.hint.unit, self.coin_size, new=True)
        return tween(going, 0.35, alpha=TAKEN)

    def _new_coin(self, step: Step) -> Sprite:
        picture = coin(self.hint.unit, self.coin_size, new=bool(step.sum.before))
        self._coins.append(self.add(Sprite(picture, (0, BOTTOM + 20))))
        return self._coins[-1]
