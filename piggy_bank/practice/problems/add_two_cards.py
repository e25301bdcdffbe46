"""Two cards are added in the bank."""

from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Total
from piggy_bank.rules.sums import Sum


class AddTwoCards(Total, frozen=True):
    name = "add_two_cards"
    place = Place.BARN
    examples = Sum(2, 1), Sum(1, 1)
    lent = True
