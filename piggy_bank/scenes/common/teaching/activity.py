"""One problem on stage. An activity says how it is set out, answered, and brought to an end."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from piggy_bank.practice.problem import Problem
from piggy_bank.practice.strategies import Hint
from piggy_bank.scenes.common.screen import Screen
from piggy_bank.scenes.common.teaching.taps import Taps
from piggy_bank.speech import teaching
from piggy_bank.speech.words import words_for
from piggy_bank.stage.layout import CENTRE
from piggy_bank.stage.motion import swing, tween, vanish
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, Task
from piggy_bank.widgets.controls.button import Tappable
from piggy_bank.widgets.counting.hint_slate import HintSlate
from piggy_bank.widgets.counting.numeral_row import NumeralRow
from piggy_bank.widgets.counting.slate import COIN_SIDE
from piggy_bank.widgets.counting.trial_slate import TrialSlate
from piggy_bank.widgets.table.cards import coin
from piggy_bank.widgets.table.sum_board import SumBoard

P = TypeVar("P", bound=Problem)


class Activity(ABC, Generic[P]):
    fills_the_stage = False
    """It needs the spot where the host stands."""
    thing_side: float = COIN_SIDE
    """How large its `things` are."""

    def __init__(self, screen: Screen, sum_board: SumBoard, problem: P, sure: bool = False) -> None:
        """A child who is `sure` of this fact may be asked it without coins."""
        self.screen, self.cues, self.sum_board = screen, screen.cues, sum_board
        self.problem, self.words, self.sure = problem, words_for(problem), sure
        self.props = screen.content.add(Sprite())
        self.wings = self.props.add(Sprite())
        """For whatever stands at the right. It makes way for the slate."""
        self.taps = Taps(screen, self.props)
        self.on_help: Callable[[], None] = lambda: None
        """To be called if anything gives the answer away."""
        self.company: Sequence[Sprite] = ()
        """Those of the place who make way for it too."""
        self.slate: Sprite = Sprite()
        self._answers: dict[int, Tappable] = {}

    @property
    def numerals(self) -> list[int]:
        """Those that are offered, left to right."""
        return [one.number for one in self._answers.values() if one.number is not None]

    @abstractmethod
    def set_out(self) -> Script:
        """All that comes before the question."""

    def open_answers(self) -> None:
        """The question has been put."""
        row = NumeralRow(self.cues, self.problem.row(self.screen.context.rng))
        self.offer(self.props.add(row).buttons)

    def offer(self, answers: Mapping[int, Tappable]) -> None:
        self._answers = dict(answers)
        for given, target in answers.items():
            target.right = given == self.problem.answer

    def asides(self) -> Mapping[Tappable, Callable[[], Script]]:
        """What else can be tapped while the question waits, and what each does."""
        return {}

    def attempt(self) -> Task[int]:
        """Wait for one answer, right or wrong."""
        tapped = yield from self.taps.choose([*self._answers.values()], self.asides())
        given = next(given for given, target in self._answers.items() if target is tapped)
        if not tapped.right:
            del self._answers[given]
            tapped.dim()
            self.cues.flourish(swing(tapped.sprite, 0.45, swings=4, angle=9))
        return given

    def things(self, count: int) -> Sequence[Sprite]:
        """Copies of what is being counted, to try an answer out with."""
        return [Sprite(coin(self.problem.unit, 1, new=True), CENTRE) for _ in range(count)]

    def try_out(self, given: int) -> Script:
        problem = self.problem
        trial = problem.trial(given)
        slate = self.props.add(TrialSlate(self.cues, trial, problem.unit))
        things = self.things(trial.things // problem.unit)
        self._show_wings(False)
        yield from slate.act_out(teaching.trying(problem, given), things, self.thing_side)
        self._show_wings(not self.slate.parent)

    @property
    def hint(self) -> Hint:
        return self.problem.hint

    def explain(self, hint: Hint) -> Script:
        self.slate.remove()
        self.slate = slate = self.props.add(HintSlate(self.cues, hint))
        self._show_wings(False)
        return slate.explain()

    def close_answers(self) -> None:
        self.wipe_slate()
        for target in self._answers.values():
            if not target.right:
                target.dim()

    def wipe_slate(self) -> None:
        self.cues.start(vanish(self.slate))
        self._show_wings(True)

    @abstractmethod
    def conclude(self) -> Script:
        """What happens because the child got it right."""

    def say_conclusion(self) -> Script:
        return self.cues.say(*self.words.conclusion, vital=True)

    def clear_away(self) -> Script:
        return vanish(self.props, 0.25)

    def _show_wings(self, shown: bool) -> None:
        for one in (self.wings, *self.company):
            self.cues.start(tween(one, 0.2, alpha=shown))


def copies(things: Sequence[Sprite]) -> list[Sprite]:
    return [Sprite(one.picture, one.on_stage) for one in things]
