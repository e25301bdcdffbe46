"""Fill the bank: the number that is chosen drops in, and fills it, or does not."""

from piggy_bank.practice.problems.fill_the_bank import FillTheBank
from piggy_bank.scenes.common.teaching.in_the_bank import as_asked, try_to_fill
from piggy_bank.scenes.practice.pieces.at_the_bank import CARD_PLACES, AtTheBank
from piggy_bank.stage.timeline import Script, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.table import cards


class Filling(AtTheBank[FillTheBank]):
    def set_out(self) -> Script:
        sum_ = self.problem.sum
        self.stand_bank(sum_.after, sum_.before, hidden=self.sure)
        self.sum_board.show_missing(sum_, solved=False)
        self.lay(cards.bank_face(sum_.after), 1)
        return wait(0.3)

    def try_out(self, given: int) -> Script:
        return try_to_fill(self.bank, self.problem, given, self._source)

    def conclude(self) -> Script:
        as_asked(self.bank, self.problem)
        self.sum_board.show_missing(self.problem.sum, solved=True)
        yield from self.bank.drop(self.problem.answer, self._source)
        self.cues.sound("fill")
        self.rejoice()
        yield from self.say_conclusion()

    @property
    def _source(self) -> Point:
        return self.taps.last.rect.center if self.taps.last else CARD_PLACES[0]


STAGED = {FillTheBank: Filling}
