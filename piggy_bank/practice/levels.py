"""The levels, as data: what each aims at, and which sums each activity may ask there."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from piggy_bank.practice.wording import N_


class Activity(StrEnum):
    HOW_MANY = "how_many"
    ADD = "add"
    HOP = "hop"
    FILL = "fill"
    FIT = "fit"


Fact = tuple[int, int]
"""A start and what is added to it. Counting 4 coins is (0, 4)."""


class Drill(Struct, frozen=True):
    """One activity at one level: every start plus every card, where the total is in range."""

    activity: Activity
    starts: range
    added: range
    totals: range
    banks: range = range(0)
    """For FIT: the limits to try a sum against."""
    share: int = 1
    """How large a part of a sitting its activity takes, beside the level's others."""

    @property
    def facts(self) -> Iterator[Fact]:
        return ((a, b) for a in self.starts for b in self.added if a + b in self.totals)


class Level(Struct, frozen=True):
    number: int
    aim: str
    tip: str
    """Something for a grown-up to try with a child at this level."""
    drills: tuple[Drill, ...]
    """The gentlest first: it opens a sitting."""
    table_totals: range = range(0)
    """Sums at the table with these totals are as hard as this level."""
    unit: int = 1
    coins_fade: bool = True

    @property
    def facts(self) -> set[Fact]:
        return {fact for drill in self.drills for fact in drill.facts}


def span(first: int, last: int, step: int = 1) -> range:
    """From `first` to `last`, both included."""
    return range(first, last + 1, step)


_EMPTY_BANK = span(0, 0)
_FIVES_STARTS = span(5, 70, 5)
_FIVES_CARDS = span(5, 20, 5)
_FIVES_BANKS = span(25, 75, 5)

# Each drill reads: activity, starts, added, totals.
LEVELS = (
    Level(
        number=1,
        aim=N_("Counting to 5"),
        tip=N_("Count up to five spoons or toys together, touching each one."),
        coins_fade=False,
        drills=(
            Drill(Activity.HOW_MANY, _EMPTY_BANK, span(1, 5), span(1, 5), share=3),
            Drill(Activity.HOP, span(1, 3), span(1, 2), span(2, 5), share=2),
            Drill(Activity.ADD, span(1, 4), span(1, 1), span(2, 5)),
            Drill(Activity.FILL, span(1, 4), span(1, 3), span(3, 5)),
            Drill(Activity.FIT, span(2, 5), span(1, 2), span(3, 7), banks=span(5, 5)),
        ),
    ),
    Level(
        number=2,
        aim=N_("Sums within 5"),
        tip=N_("Hold up a few fingers, then one or two more, and ask how many there are now."),
        table_totals=span(2, 5),
        drills=(
            Drill(Activity.HOW_MANY, _EMPTY_BANK, span(2, 5), span(2, 5)),
            Drill(Activity.HOP, span(1, 4), span(1, 4), span(3, 5)),
            Drill(Activity.ADD, span(1, 4), span(1, 4), span(2, 5), share=3),
            Drill(Activity.FILL, span(1, 4), span(1, 4), span(3, 5), share=2),
            Drill(Activity.FIT, span(1, 4), span(1, 4), span(3, 7), banks=span(5, 5)),
        ),
    ),
    Level(
        number=3,
        aim=N_("Sums within 10"),
        tip=N_("Roll two dice, start from the larger number and count on together."),
        table_totals=span(6, 9),
        drills=(
            Drill(Activity.HOW_MANY, _EMPTY_BANK, span(6, 10), span(6, 10)),
            Drill(Activity.HOP, span(2, 9), span(1, 5), span(6, 10)),
            Drill(Activity.ADD, span(1, 9), span(1, 9), span(6, 10), share=3),
            Drill(Activity.FILL, span(1, 8), span(1, 5), span(6, 9), share=2),
            Drill(Activity.FIT, span(2, 9), span(1, 5), span(5, 10), banks=span(6, 9)),
        ),
    ),
    Level(
        number=4,
        aim=N_("Making ten"),
        tip=N_("Show ten fingers, fold some down, and ask how many more make ten."),
        table_totals=span(10, 10),
        drills=(
            Drill(Activity.HOW_MANY, _EMPTY_BANK, span(7, 10), span(7, 10)),
            # Totals on each side of ten, or the answer would always be the same.
            Drill(Activity.HOP, span(4, 9), span(2, 5), span(9, 11)),
            Drill(Activity.ADD, span(1, 9), span(1, 9), span(9, 11), share=2),
            Drill(Activity.FILL, span(1, 9), span(1, 9), span(10, 10), share=3),
            Drill(Activity.FIT, span(4, 9), span(1, 5), span(8, 12), banks=span(10, 10)),
        ),
    ),
    Level(
        number=5,
        aim=N_("Sums within 20"),
        tip=N_("Play a game with numbers up to 20, and let your child say each total first."),
        table_totals=span(11, 25),
        drills=(
            Drill(Activity.HOP, span(7, 18), span(2, 5), span(11, 20)),
            Drill(Activity.ADD, span(1, 10), span(1, 10), span(11, 20), share=3),
            # Beyond ten, only the cards that the table has: the voice knows no other sums.
            Drill(Activity.ADD, span(11, 19), span(1, 5), span(12, 20), share=3),
            Drill(Activity.FILL, span(6, 19), span(1, 5), span(11, 20)),
            Drill(Activity.FIT, span(7, 19), span(1, 5), span(11, 22), banks=span(11, 20)),
        ),
    ),
    Level(
        number=6,
        aim=N_("Fives and tens"),
        tip=N_("Count everyone's fingers by fives, then play a game with the fives cards."),
        table_totals=span(10, 95, 5),
        unit=5,
        drills=(
            Drill(Activity.HOP, _FIVES_STARTS, _FIVES_CARDS, span(15, 75)),
            Drill(Activity.ADD, _FIVES_STARTS, _FIVES_CARDS, span(10, 75), share=2),
            Drill(Activity.FILL, _FIVES_STARTS, _FIVES_CARDS, _FIVES_BANKS),
            Drill(Activity.FIT, _FIVES_STARTS, _FIVES_CARDS, span(15, 85), banks=_FIVES_BANKS),
        ),
    ),
)

FIRST_LEVEL_BY_AGE = {4: 1, 5: 2, 6: 3, 7: 4, 18: 5}


def level_numbered(number: int) -> Level:
    if number not in span(1, len(LEVELS)):
        raise ValueError(f"there is no level {number}; they run from 1 to {len(LEVELS)}")
    return LEVELS[number - 1]
