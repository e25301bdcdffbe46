"""A number in the teens is a bag of ten and some ones."""

from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Total
from piggy_bank.rules.sums import Sum


class ReadTheBag(Total, frozen=True):
    name = "ten_and_some"
    place = Place.MARKET
    examples = Sum(10, 2), Sum(10, 1)


class BuildFromTen(ReadTheBag, frozen=True):
    built = True
