"""How many more coins will fill the bank?"""

from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import MissingPart
from piggy_bank.rules.sums import Sum


class FillTheBank(MissingPart, frozen=True):
    name = "fill_the_bank"
    place = Place.BARN
    examples = Sum(3, 2), Sum(2, 1)
