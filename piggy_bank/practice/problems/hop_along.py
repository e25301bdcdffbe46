"""The frog is about to hop on, or back. Where will it land?"""

from random import Random

from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Total
from piggy_bank.rules.sums import Sum


class HopAlong(Total, frozen=True):
    name = "hop_along"
    place = Place.POND
    examples = Sum(1, 2), Sum(3, 1)

    @property
    def hops(self) -> range:
        return self.sum.counted(self.unit)

    def row(self, rng: Random, *also: int) -> range:
        return super().row(rng, self.sum.before, *also)
