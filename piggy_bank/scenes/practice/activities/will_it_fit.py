"""Will it fit? The card is tried, and its coins find room or burst the bank."""

from piggy_bank.practice.problem import Trial
from piggy_bank.practice.problems.will_it_fit import WillItFit
from piggy_bank.scenes.practice.pieces.at_the_bank import AtTheBank
from piggy_bank.speech import teaching
from piggy_bank.speech.activities import will_it_fit as said
from piggy_bank.stage.layout import box, middle, row
from piggy_bank.stage.motion import appear
from piggy_bank.stage.pictures import Svg, stack
from piggy_bank.stage.timeline import Script, together, wait
from piggy_bank.widgets.controls.button import Button, tile
from piggy_bank.widgets.counting.trial_slate import LINGER
from piggy_bank.widgets.table import cards
from piggy_bank.widgets.table.shows import overflow

TILE = 250, 104
ANSWERS = {True: ("yes", "fits"), False: ("no", "spills")}


class Fitting(AtTheBank[WillItFit]):
    def set_out(self) -> Script:
        sum_ = self.problem.sum
        self.stand_bank(self.problem.holds, sum_.before)
        self.sum_board.show_addends(sum_)
        self.lay(cards.bank_face(self.problem.holds), 1)
        self._card = self.lay(cards.face(sum_.change, self.problem.unit), 0).at
        return wait(0.3)

    def open_answers(self) -> None:
        buttons: dict[int, Button] = {}
        for (fits, (word, outcome)), at in zip(
            ANSWERS.items(), row(2, 300, middle(660)), strict=True
        ):
            icons = (Svg(f"icons/{word}", 0.8), -58, -4), (Svg(f"icons/{outcome}", 0.92), 52, -4)
            buttons[fits] = Button(
                self.cues, f"answer-{word}", stack(tile(*TILE), *icons), box(at, *TILE)
            )
            self.cues.start(appear(self.props.add(buttons[fits].sprite)))
        self.offer(buttons)

    def try_out(self, given: int) -> Script:
        problem = self.problem
        yield from self.cues.say(said.LETS_SEE, vital=True)
        yield from self.bank.drop(problem.sum.change, self._card)
        spill = teaching.outcome(Trial(problem.sum.after, problem.holds), problem.unit)
        yield from self.cues.say(said.IT_FITS if problem.answer else spill, vital=True)
        yield from wait(LINGER)
        self.bank.show(problem.holds, problem.sum.before, problem.unit)

    def conclude(self) -> Script:
        problem, (whole_sum, verdict) = self.problem, self.words.conclusion
        self.sum_board.show_sum(problem.sum, solved=True)
        dropping = self.bank.drop(problem.sum.change, self._card)
        yield from together(dropping, self.cues.say(whole_sum, vital=True))
        if problem.answer:
            self.rejoice()
            yield from self.cues.say(verdict, vital=True)
        else:
            yield from overflow(self.bank, self.sum_board, problem.sum.after)
            self.cues.start(self.bank.mend())


STAGED = {WillItFit: Fitting}
