"""Two baskets are compared. The sum leads from the left one to the right one."""

from typing import ClassVar

from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Problem
from piggy_bank.practice.strategies import Hint, Strategy
from piggy_bank.rules.sums import Sum


class WhoHasMore(Problem, frozen=True):
    name = "who_has_more"
    place = Place.ORCHARD
    examples = Sum(4, -3), Sum(2, 1)
    two_way = True
    most = 5
    """With fewer, a child who only guesses at these goes unnoticed for too long."""
    wants_more: ClassVar[bool] = True
    numerals_alone: ClassVar[bool] = False

    @property
    def baskets(self) -> tuple[int, int]:
        return self.sum.before, self.sum.after

    @property
    def answer(self) -> bool:
        return self.sum.takes_away is self.wants_more

    @property
    def hint(self) -> Hint:
        return Hint(Strategy.PAIR_OFF)


class WhoHasFewer(WhoHasMore, frozen=True):
    wants_more = False


class WhichIsMore(WhoHasMore, frozen=True):
    numerals_alone = True
