"""Add two cards: the coins of each go into the bank, and at the end the two cards become one."""

from piggy_bank.practice.problems.add_two_cards import AddTwoCards
from piggy_bank.scenes.practice.pieces.at_the_bank import AtTheBank
from piggy_bank.stage.motion import appear, fly
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, together, wait
from piggy_bank.widgets.effects.sparkles import sparkle
from piggy_bank.widgets.table import cards

JOINED_AT = 1049, 470


class AddingCards(AtTheBank[AddTwoCards]):
    def set_out(self) -> Script:
        sum_ = self.problem.sum
        self.stand_bank(self.roomy, 0, hidden=self.sure)
        self.sum_board.show_sum(sum_, solved=False)
        self._cards: list[Sprite] = []
        for place, worth in enumerate((sum_.before, sum_.change)):
            face = cards.face(worth, self.problem.unit, not self.sure, new=bool(place))
            self._cards.append(self.lay(face, place))
            yield from wait(0.3)
            if not self.sure:
                yield from self.bank.drop(worth, self._cards[-1].at, new=bool(place))

    def conclude(self) -> Script:
        sum_ = self.problem.sum
        self.bank.show(self.roomy, sum_.after, self.problem.unit, sum_.change)
        self.sum_board.show_sum(sum_, solved=True)
        self.rejoice()
        return together(self.say_conclusion(), self._join_the_cards())

    def _join_the_cards(self) -> Script:
        yield from wait(0.5)
        self.cues.sound("card-slide")
        yield from together(
            *(fly(one, JOINED_AT, 0.5, 60 * self.cues.lively) for one in self._cards)
        )
        self.wings.clear()
        whole = cards.face(self.problem.answer, self.problem.unit, coins=False)
        self.cues.sound("twinkle")
        sparkle(self.cues, JOINED_AT, 170, "star")
        yield from appear(self.wings.add(Sprite(whole, JOINED_AT)))


STAGED = {AddTwoCards: AddingCards}
