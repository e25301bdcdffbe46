"""What the five activities have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from piggy_bank.family.people import Person
from piggy_bank.practice.problems import Problem
from piggy_bank.scenes.common.answers import put_problem
from piggy_bank.scenes.common.screen import Screen
from piggy_bank.sound.soundtrack import Speech
from piggy_bank.stage.motion import appear, vanish
from piggy_bank.stage.pictures import Picture
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, Task
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.table import cards
from piggy_bank.widgets.table.tally import Tally

FIRST_CARD, CARD, BANK_CARD = (130, 400), (284, 400), (1010, 420)


class Props(NamedTuple):
    screen: Screen
    child: Person
    tally: Tally


class Exercise(ABC):
    """One problem: set out, asked, hinted at if need be, and then worked through."""

    praise: Speech

    def __init__(self, props: Props, problem: Problem) -> None:
        self.props, self.problem = props, problem
        self.cues, self.tally = props.screen.cues, props.tally
        self.bank, self.sum_board = props.tally.bank, props.tally.sum_board
        self.content = props.screen.content.add(Sprite())

    @abstractmethod
    def put(self) -> Task[int]:
        """Set it out and ask it. Give the number of misses."""

    @abstractmethod
    def hint(self) -> Script:
        """Count it out with coins."""

    @abstractmethod
    def conclude(self) -> Script:
        """Show and say the answer."""

    def clear_away(self) -> Script:
        return vanish(self.content)

    def ask(self, question: Sequence[Speech], reminder: Sequence[Speech]) -> Task[int]:
        screen, child, _ = self.props
        return put_problem(screen, child, self.problem, question, reminder, self.hint)

    def fill_bank(self, total: int, hidden: bool = False) -> None:
        self.bank.show(self.problem.bank, total, self.problem.unit, hidden=hidden)
        self.bank.feel("happy")  # a worried face would hint at an answer

    def lay(self, picture: Picture, at: Point) -> Sprite:
        card = self.content.add(Sprite(picture, at))
        self.cues.sound("card-place")
        self.cues.start(appear(card))
        return card

    def lay_card(self, worth: int, at: Point) -> Sprite:
        return self.lay(cards.face(worth, self.problem.unit, self.problem.show_coins), at)
