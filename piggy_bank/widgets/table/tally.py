"""Adding, shown and said: coins, numerals and words in step."""

from piggy_bank.rules.cards import Card, Special
from piggy_bank.rules.sums import Sum
from piggy_bank.speech import lines
from piggy_bank.stage.layout import middle
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, after, together
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.counting.caller import Caller
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.effects.sparkles import sparkle
from piggy_bank.widgets.table.bank import Bank
from piggy_bank.widgets.table.sum_board import SumBoard

BANK_AT = middle(328)
BEAT = 0.65
"""Left before the last number of a count, for the child to say it first."""


class Tally(Sprite):
    """The bank and the sum board."""

    def __init__(self, cues: Cues) -> None:
        super().__init__()
        self.cues = cues
        self.sum_board = self.add(SumBoard(cues))
        self.bank = self.add(Bank(cues, BANK_AT))
        self._caller = Caller(cues)

    @property
    def total(self) -> int:
        return len(self.bank.coins) * self.bank.unit

    def pose(self, card: Card, sum_: Sum) -> None:
        """Put up the sum that `card` is about to make."""
        self.bank.tarnish()
        if isinstance(card, int):
            self.sum_board.show_sum(sum_, solved=False)

    def add_up(
        self, card: Card, sum_: Sum, source: Point, aloud: bool, *afterwards: Script
    ) -> Script:
        """Play a card into the bank and announce the total, counting on first if `aloud`.

        Anything `afterwards` waits until the total has had a moment to itself.
        """
        line = lines.new_total(card, sum_)
        if aloud and isinstance(card, int):
            yield from self.count_on(card, source)
            self._solve(sum_)
            yield from self.cues.quiet()
            self.cues.tell(line, vital=True)
        else:
            self.cues.tell(line, vital=True)
            if isinstance(card, int):
                yield from self.bank.drop(card, source)
                self._solve(sum_)
            elif card is Special.PIG_OUT:
                yield from self._pig_out(sum_, source)
            else:
                yield from self._oink_oink()
        yield from together(self.cues.quiet(), after(0.3, *afterwards))

    def name_total(self) -> None:
        """Say the number that a count goes on from."""
        if self.total:
            self._caller.call(self.total, self.bank.slot_on_stage(len(self.bank.coins) - 1))

    def count_on(self, worth: int, source: Point) -> Script:
        """Each number is said as its coin lands. It ends as the last word begins."""
        for _ in Sum(self.total, worth).counted(self.bank.unit)[:-1]:
            yield from together(self.bank.take(source, 0.5), self.cues.quiet())
            self.name_total()
        yield from self.cues.quiet()
        yield from self.bank.take(source, BEAT, arc=190)
        self.name_total()

    def _solve(self, sum_: Sum) -> None:
        self.sum_board.show_sum(sum_, solved=True)
        self.bank.wobble_if_nearly_full()

    def _pig_out(self, sum_: Sum, source: Point) -> Script:
        self.cues.sound("fill")
        self.bank.feel("laugh")
        yield from self.bank.drop(sum_.size, source)
        self.sum_board.show_total(sum_.after)
        self.bank.feel("full")
        self.bank.wobble_if_nearly_full()
        sparkle(self.cues, self.bank.at, 280, "star")

    def _oink_oink(self) -> Script:
        self.cues.sound("empty")
        self.sum_board.show_total(0)
        yield from self.bank.pour_out()
        sparkle(self.cues, self.bank.at, 240, "puff")
