"""Adding and taking away, shown and said: coins, numerals and words in step."""

from piggy_bank.rules.cards import Card, Special
from piggy_bank.rules.modes import Mode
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
from piggy_bank.widgets.table.shows import Shows
from piggy_bank.widgets.table.sum_board import SumBoard

BANK_AT = middle(328)
BEAT = 0.65
"""Left before the last number of a count, for the child to say it first."""


class Tally(Sprite):
    """The bank and the sum board."""

    def __init__(self, cues: Cues, mode: Mode) -> None:
        """In Together a bank that is nearly full has nothing to worry about."""
        super().__init__()
        self.cues = cues
        self.bank = Bank(cues, BANK_AT, calm=mode is Mode.TOGETHER, emptying=mode is Mode.TAKE_AWAY)
        self.shows = Shows(cues, self.bank)
        self.sum_board = self.add(SumBoard(cues))
        self.add(self.bank)
        self._caller = Caller(cues)

    @property
    def total(self) -> int:
        return len(self.bank.coins) * self.bank.unit

    def pose(self, card: Card, sum_: Sum) -> None:
        """Put up the sum that `card` is about to make. One that goes below zero has no answer."""
        self.bank.preview(0)
        self.bank.tarnish()
        if sum_.after < 0:
            self.sum_board.show_addends(sum_)
        elif isinstance(card, int):
            self.sum_board.show_sum(sum_, solved=False)

    def add_up(
        self, card: Card, sum_: Sum, source: Point, aloud: bool, *afterwards: Script
    ) -> Script:
        """Move a card's coins and announce the total, counting on or back first if `aloud`.

        Anything `afterwards` waits until the total has had a moment to itself.
        """
        if sum_.after >= 0:
            counting = aloud and isinstance(card, int)
            yield from self._count(sum_, source) if counting else self._move(card, sum_, source)
        yield from together(self.cues.quiet(), after(0.3, *afterwards))

    def name_total(self, even_zero: bool = False) -> None:
        """Say the number that a count goes on from, or has come to."""
        if self.total or even_zero:
            last = max(0, len(self.bank.coins) - 1)
            self._caller.call(self.total, self.bank.slot_on_stage(last))

    def _count(self, sum_: Sum, source: Point) -> Script:
        """Each number is said as its coin lands."""
        hop = self.bank.let_go if sum_.takes_away else self.bank.take
        for _ in sum_.counted(self.bank.unit)[:-1]:
            yield from together(hop(source, 0.5), self.cues.quiet())
            self.name_total()
        yield from self.cues.quiet()
        yield from hop(source, BEAT, arc=190)
        self.name_total(even_zero=True)
        self._solve(sum_)
        yield from self.cues.quiet()
        self.cues.tell(lines.whole_sum(sum_), vital=True)

    def _move(self, card: Card, sum_: Sum, source: Point) -> Script:
        self.cues.tell(lines.new_total(card, sum_), vital=True)
        if isinstance(card, int):
            yield from (self.bank.pay_out if sum_.takes_away else self.bank.drop)(card, source)
            self._solve(sum_)
        elif card is Special.PIG_OUT:
            yield from self._pig_out(sum_, source)
        else:
            yield from self._oink_oink()

    def _solve(self, sum_: Sum) -> None:
        self.sum_board.show_sum(sum_, solved=True)
        self.bank.wobble_if_tense()

    def _pig_out(self, sum_: Sum, source: Point) -> Script:
        self.cues.sound("fill")
        self.bank.feel("laugh")
        yield from self.bank.drop(sum_.size, source)
        self.sum_board.show_total(sum_.after)
        self.bank.feel("full")
        self.bank.wobble_if_tense()
        sparkle(self.cues, self.bank.at, 280, "star")

    def _oink_oink(self) -> Script:
        self.cues.sound("empty")
        self.sum_board.show_total(0)
        yield from self.bank.pour_out()
        sparkle(self.cues, self.bank.at, 240, "puff")
