"""Coins are taken out of the bank by hand. How many are left?"""

from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Total
from piggy_bank.rules.sums import Sum


class TakeAway(Total, frozen=True):
    name = "take_away"
    place = Place.BARN
    examples = Sum(3, -1), Sum(4, -1)
