"""Eggs are seen for two seconds. How many were there?"""

from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Problem
from piggy_bank.rules.sums import Sum


class QuickLook(Problem, frozen=True):
    name = "quick_look"
    place = Place.HEN_HOUSE
    examples = Sum(0, 2), Sum(0, 1)
    lent = True
