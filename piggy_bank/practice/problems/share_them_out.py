"""Some apples are split between two pigs, and then split another way."""

from typing import ClassVar

from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Problem
from piggy_bank.practice.strategies import Hint, Strategy, Told, steps
from piggy_bank.rules.sums import Sum


class ShareThemOut(Problem, frozen=True):
    name = "share_them_out"
    place = Place.ORCHARD
    examples = Sum(0, 3), Sum(0, 4)
    built = True
    proves = False
    most = 3
    ways_wanted: ClassVar[int] = 2

    @property
    def ways(self) -> list[Sum]:
        """Each pig has some."""
        return [Sum.between(first, self.answer) for first in range(1, self.answer)]

    @property
    def hint(self) -> Hint:
        return self.showing(self.ways[-1])

    def showing(self, way: Sum) -> Hint:
        return Hint(Strategy.SPLIT, steps(way.before, (way.change, Told.STATED)))
