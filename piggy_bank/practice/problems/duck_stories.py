"""Ducks are joined by more, or some swim away."""

from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import MissingPart, Total
from piggy_bank.rules.sums import Sum


class DuckStory(Total, frozen=True):
    name = "duck_stories"
    place = Place.POND
    examples = Sum(2, 1), Sum(1, 1)


class DucksInTheReeds(MissingPart, frozen=True):
    name = "duck_stories"
    place = Place.POND
    examples = Sum(2, 1), Sum(1, 1)
