"""So many eggs are to be put in the box."""

from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Problem
from piggy_bank.rules.sums import Sum


class FillTheOrder(Problem, frozen=True):
    name = "fill_the_order"
    place = Place.HEN_HOUSE
    examples = Sum(0, 2), Sum(0, 1)
    built = True
    lent = True
