"""A board of cards is cleared, two at a time, by finding those that make 5 or 10."""

from piggy_bank.practice import strategies
from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Problem, span
from piggy_bank.practice.strategies import Hint
from piggy_bank.rules.sums import Sum


class Pairs(Problem, frozen=True):
    name = "pairs"
    place = Place.HAYSTACK
    examples = Sum(1, 4), Sum(2, 3)
    built = True
    most = 2

    @property
    def pairs(self) -> list[Sum]:
        """Its own sum, and up to two more."""
        smaller = [*span(1, self.answer // 2)] * 2
        first = smaller.index(self.sum.before)
        chosen = smaller[first : first + min(3, self.answer // 2)]
        return [Sum.between(card, self.answer) for card in chosen]

    @property
    def hint(self) -> Hint:
        return self.partner_of(self.sum.size)

    def partner_of(self, card: int) -> Hint:
        return strategies.for_gap(Sum.between(card, self.answer))
