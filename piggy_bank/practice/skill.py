"""What a skill is made of, and ways to list its facts."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from msgspec import Struct

from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Problem, span
from piggy_bank.rules.sums import Sum

Facts = tuple[Sum, ...]


class Skill(Struct, dict=True, eq=False):
    id: str
    level: int
    name: str
    home_game: str
    """A minute's play away from the screen."""
    numerals: range
    forms: Mapping[type[Problem], Facts]
    """Each way of asking it, and the facts that are asked that way."""
    adding: bool = False
    """It is about adding or parts, which are the heart of practice."""

    @cached_property
    def problems(self) -> list[Problem]:
        return [
            problem
            for kind, facts in self.forms.items()
            for fact in facts
            for problem in kind.about(fact, self.id, self.numerals)
        ]

    @cached_property
    def by_place(self) -> dict[Place, list[Problem]]:
        places = {kind.place for kind in self.forms}
        return {place: [p for p in self.problems if p.place is place] for place in places}

    @cached_property
    def lent(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.lent]

    @cached_property
    def facts(self) -> set[Sum]:
        return {fact for kind, facts in self.forms.items() if kind.proves for fact in facts}

    @cached_property
    def is_guessable(self) -> bool:
        return all(kind.two_way for kind in self.forms)


def counts(first: int, last: int) -> Facts:
    return tuple(Sum(0, count) for count in span(first, last))


def sums(befores: Iterable[int], changes: range, afters: range) -> Facts:
    """Every change to every start that ends in range."""
    every = (Sum(before, change) for before in befores for change in changes if change)
    return tuple(one for one in every if one.after in afters)


def turned_round(facts: Facts) -> Facts:
    return tuple(Sum(fact.change, fact.before) for fact in facts)


def short(facts: Facts) -> Facts:
    """Those that move no more than a row of five."""
    return tuple(fact for fact in facts if fact.size <= 5)
