"""Is there room in the bank for this card?"""

from collections.abc import Iterator
from functools import cached_property
from typing import Self

from piggy_bank.practice import strategies
from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Problem, span
from piggy_bank.practice.strategies import Hint
from piggy_bank.rules.sums import Sum

NEAR_MISSES = 1, 0, -1, -2
"""The room left over: only close calls are asked."""


class WillItFit(Problem, frozen=True):
    name = "will_it_fit"
    place = Place.BARN
    examples = Sum(3, 1), Sum(2, 2)
    two_way = True
    most = 3
    proves = False

    holds: int = 0

    @classmethod
    def about(cls, sum_: Sum, skill: str, numerals: range) -> Iterator[Self]:
        for holds in (sum_.after + spare for spare in NEAR_MISSES):
            if holds in span(max(3, sum_.before + 1), numerals[-1]):
                yield cls(sum_, skill, numerals, holds)

    @cached_property
    def question(self) -> str:
        return f"WillItFit {self.sum} in {self.holds}"

    @property
    def answer(self) -> bool:
        return self.sum.after <= self.holds

    @property
    def hint(self) -> Hint:
        return strategies.for_gap(Sum.between(self.sum.before, self.holds))
