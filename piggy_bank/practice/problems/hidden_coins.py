"""The mole hides some of the coins. The sum leads from those left to them all."""

from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import MissingPart
from piggy_bank.rules.sums import Sum


class HiddenCoins(MissingPart, frozen=True):
    name = "hidden_coins"
    place = Place.HAYSTACK
    examples = Sum(2, 1), Sum(1, 1)
