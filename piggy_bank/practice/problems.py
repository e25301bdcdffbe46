"""One question, and the choices that are offered with it."""

from random import Random

from msgspec import Struct

from piggy_bank.practice.levels import Activity, Drill, Fact, Level, span
from piggy_bank.rules.sums import Sum

CHOICES = 3
YES_OR_NO = (True, False)

# By what one coin is worth:
_CARDS = {1: span(1, 10), 5: span(5, 20, 5)}
_BANKS = {1: (5, 10, 20), 5: (25, 50, 75)}


class Problem(Struct, frozen=True):
    activity: Activity
    level: int
    start: int
    """The coins already in the bank, the first card, or where the hops start."""
    added: int
    """The card, how far to hop, or the coins to count. For FILL it is the missing card."""
    bank: int
    """What the bank that is shown holds."""
    unit: int
    choices: tuple[int, ...]
    """Left to right: totals, cards for FILL, or `YES_OR_NO` for FIT."""
    show_coins: bool = True
    at_table: bool = False
    """The game dealt this sum, so it may be easier or harder than `level`."""

    @property
    def total(self) -> int:
        return self.sum.after

    @property
    def sum(self) -> Sum:
        return Sum(self.start, self.added)

    @property
    def fact(self) -> Fact:
        return self.start, self.added

    @property
    def answer(self) -> int:
        """One of `choices`; for FIT a bool."""
        if self.activity is Activity.FIT:
            return self.total <= self.bank
        return self.added if self.activity is Activity.FILL else self.total


def candidates(level: Level, drill: Drill, rng: Random) -> list[Problem]:
    """A problem for each fact of `drill` that suits an answer drawn beforehand.

    No card is smaller than 1, so a missing 1 can only be the smallest choice. Drawing the
    answer's rank first, and then facts to suit it, keeps every rank as likely as the others.
    """
    if drill.activity is Activity.FIT:
        return _will_it_fit(level, drill, fits=rng.choice(YES_OR_NO))
    rank, order = rng.randrange(CHOICES), _order(rng)
    unit, banks = level.unit, _BANKS[level.unit]
    filling = drill.activity is Activity.FILL
    allowed = _CARDS[unit] if filling else span(0, banks[-1])
    problems = []
    for start, added in drill.facts:
        choices = _neighbours(added if filling else start + added, rank, order, unit)
        if all(choice in allowed for choice in choices):
            # A bank with room for every choice rules none of them out.
            bank = start + added if filling else min(b for b in banks if b >= max(choices))
            problems.append(
                Problem(drill.activity, level.number, start, added, bank, unit, choices)
            )
    return problems


def table_problem(total: int, card: int, bank: int, unit: int, level: int, rng: Random) -> Problem:
    """Ask what `card` brings the running `total` to, whether or not it breaks the bank."""
    order = _order(rng)
    rows = [_neighbours(total + card, rank, order, unit) for rank in range(CHOICES)]
    choices = rng.choice([row for row in rows if min(row) >= 0 and max(row) <= 100])
    return Problem(Activity.ADD, level, total, card, bank, unit, choices, at_table=True)


def _will_it_fit(level: Level, drill: Drill, fits: bool) -> list[Problem]:
    """Only close calls: the total is within two coins of the limit."""
    return [
        Problem(Activity.FIT, level.number, start, added, bank, level.unit, YES_OR_NO)
        for start, added in drill.facts
        for bank in drill.banks
        if start <= bank
        and abs(start + added - bank) <= 2 * level.unit
        and (start + added <= bank) is fits
    ]


def _order(rng: Random) -> list[int]:
    """Which rank stands in each place."""
    return rng.sample(range(CHOICES), CHOICES)


def _neighbours(answer: int, rank: int, order: list[int], unit: int) -> tuple[int, ...]:
    """Three numbers in a row, of which `answer` is the smallest (rank 0), middle or largest."""
    return tuple(answer + (other - rank) * unit for other in order)
