"""Add two cards: the coins of each go into the bank, silver and then copper."""

from piggy_bank.practice.problems.add_two_cards import AddTwoCards
from piggy_bank.scenes.practice.pieces.at_the_bank import AtTheBank
from piggy_bank.stage.timeline import Script, wait
from piggy_bank.widgets.table import cards


class AddingCards(AtTheBank[AddTwoCards]):
    def set_out(self) -> Script:
        sum_ = self.problem.sum
        self.stand_bank(self.roomy, 0, hidden=self.sure)
        self.sum_board.show_sum(sum_, solved=False)
        for place, worth in enumerate((sum_.before, sum_.change)):
            card = self.lay(
                cards.face(worth, self.problem.unit, not self.sure, new=bool(place)), place
            )
            yield from wait(0.3)
            if not self.sure:
                yield from self.bank.drop(worth, card, new=bool(place))

    def conclude(self) -> Script:
        sum_ = self.problem.sum
        self.bank.show(self.roomy, sum_.after, self.problem.unit, sum_.change)
        self.sum_board.show_sum(sum_, solved=True)
        self.rejoice()
        return self.say_conclusion()


STAGED = {AddTwoCards: AddingCards}
