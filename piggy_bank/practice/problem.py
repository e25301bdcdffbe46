"""One question. Each activity has its own kind, in `problems/`, built on one of these."""

from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import ClassVar, NamedTuple, Self

from msgspec import Struct

from piggy_bank.practice import strategies
from piggy_bank.practice.places import Place
from piggy_bank.practice.strategies import Hint
from piggy_bank.rules.sums import Sum

LONGEST_ROW, WINDOW = 11, 10


def span(first: int, last: int, step: int = 1) -> range:
    """From `first` to `last`, both included."""
    return range(first, last + 1, step)


class Trial(NamedTuple):
    """A wrong answer acted out: this much is put into room for that much."""

    things: int
    room: int


class Problem(Struct, frozen=True, dict=True):
    name: ClassVar[str]
    """The activity's, and that of its files."""
    place: ClassVar[Place]
    examples: ClassVar[tuple[Sum, Sum]]
    """What the activity shows itself with, the first time."""
    most: ClassVar[int] = 8
    """In one sitting."""
    built: ClassVar[bool] = False
    """The answer is made by hand, not picked."""
    two_way: ClassVar[bool] = False
    proves: ClassVar[bool] = True
    """False if a right answer shows nothing of what the child knows."""
    lent: ClassVar[bool] = False
    """A place with too few questions of its own may borrow it."""

    sum: Sum
    skill: str = ""
    numerals: range = span(0, 5)
    """All that its row of answers may show. Their step is what one coin is worth."""

    @classmethod
    def about(cls, sum_: Sum, skill: str, numerals: range) -> Iterator[Self]:
        """Each question of this kind on one fact."""
        yield cls(sum_, skill, numerals)

    def demonstration(self) -> Self:
        """A small problem of the same kind, whose numbers are not this one's."""
        sum_ = next(one for one in self.examples if one != self.sum)
        return next(self.about(sum_, "", span(0, 5) if sum_.after <= 5 else span(10, 20)))

    @property
    def unit(self) -> int:
        return self.numerals.step

    @cached_property
    def question(self) -> str:
        """Equal for the same question, whichever skill asks it."""
        return f"{type(self).__name__} {self.sum}"

    @property
    def is_a_sum(self) -> bool:
        """One of the facts that a child comes to know, and answered with a numeral."""
        return isinstance(self, Total | MissingPart) and self.sum.before > 0 and not self.built

    @property
    def answer(self) -> int:
        """For a two-way choice, a bool: whether it is the first of the two."""
        return self.sum.after

    @property
    def hint(self) -> Hint:
        return strategies.for_count(self.answer)

    def trial(self, given: int) -> Trial:
        return Trial(given, self.answer) if self.built else Trial(self.answer, given)

    @property
    def wrong_answers(self) -> list[int]:
        """All that a child can come to."""
        if self.two_way:
            return [not self.answer]
        if self.built:
            return [given for given in span(1, self.most_built) if given != self.answer]
        return [n for n in self.numerals if 0 < abs(n - self.answer) < LONGEST_ROW * self.unit]

    @property
    def most_built(self) -> int:
        """One frame of ten, or two."""
        return 10 if self.numerals[-1] <= 10 else 20

    def row(self, rng: Random, *also: int) -> range:
        """The numerals to choose from: all of a few, or any ten in order that hold the answer."""
        if len(self.numerals) <= LONGEST_ROW:
            return self.numerals
        windows = (self.numerals[at : at + WINDOW] for at in range(len(self.numerals) - WINDOW + 1))
        return rng.choice([row for row in windows if {self.answer, *also} <= {*row}])


class Total(Problem, frozen=True):
    """7 + 3 = ?, or 7 − 3 = ?"""

    @property
    def hint(self) -> Hint:
        return strategies.for_total(self.sum, self.unit)


class MissingPart(Problem, frozen=True):
    """7 + ? = 10"""

    @property
    def answer(self) -> int:
        return self.sum.size

    @property
    def hint(self) -> Hint:
        return strategies.for_gap(self.sum, self.unit)

    def trial(self, given: int) -> Trial:
        return Trial(Sum(self.sum.before, given).after, self.sum.after)
