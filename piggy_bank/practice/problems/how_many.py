"""Each of some scattered chicks is touched. How many are there?"""

from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Problem
from piggy_bank.rules.sums import Sum


class HowMany(Problem, frozen=True):
    name = "how_many"
    place = Place.HEN_HOUSE
    examples = Sum(0, 2), Sum(0, 1)
