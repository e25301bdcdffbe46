"""What a child has shown so far: a level, a climb within it, and a run for each fact.

A first try that is right climbs one step and a miss slides back four, so whoever stays at a
level is getting four in five right. High on the climb, problems come from the next level; a
child moves up only by answering those.
"""

from enum import StrEnum

from msgspec import Struct, field

from piggy_bank.practice.levels import (
    FIRST_LEVEL_BY_AGE,
    LEVELS,
    Activity,
    Fact,
    level_numbered,
    span,
)
from piggy_bank.practice.problems import Problem
from piggy_bank.practice.wording import N_

# The climb
SLIDE = 4
MOVE_DOWN = -12
TRY_NEXT_LEVEL = 4
MOVE_UP = 9

# A fact's run of right first tries
MISSED = 0
SURE = 2
"""The coins fade, so the try that makes a fact known is made with numerals alone."""
KNOWN = 3

READY_LEVEL = 3
READY_FACTS = 6


class Mastery(StrEnum):
    KNOWN = "known"
    LEARNING = "learning"
    NOT_MET = "not_met"


def _name(fact: Fact) -> str:
    return "{}+{}".format(*fact)


# Every sum of practice or the table. No others are kept, so a save cannot grow.
_FACTS = {
    _name((start, added)): (start, added)
    for starts, cards in ((span(0, 20), span(1, 10)), (span(0, 75, 5), span(5, 20, 5)))
    for start in starts
    for added in cards
}


class Progress(Struct, forbid_unknown_fields=True):
    level: int | None = None
    """None until the first answer: their age decides."""
    climb: int = 0
    runs: dict[str, int] = field(default_factory=dict)
    """By fact, as "7+3", with the latest answered last."""

    def __post_init__(self) -> None:
        if self.level is not None:
            level_numbered(self.level)
        if not MOVE_DOWN <= self.climb <= MOVE_UP:
            raise ValueError(f"a climb runs from {MOVE_DOWN} to {MOVE_UP}, not to {self.climb}")
        for name, run in self.runs.items():
            if name not in _FACTS:
                raise ValueError(f"{name[:20]!r} is not a sum of this game")
            if not MISSED <= run <= KNOWN:
                raise ValueError(f"the run for {name} must be from {MISSED} to {KNOWN}, not {run}")

    def level_for(self, age: int) -> int:
        return self.level or FIRST_LEVEL_BY_AGE[age]

    def level_to_ask(self, age: int) -> int:
        """The child's own level, or the next while all is going well."""
        return min(self.level_for(age) + (self.climb >= TRY_NEXT_LEVEL), len(LEVELS))

    def set_level(self, level: int) -> None:
        self.level, self.climb = level_numbered(level).number, 0

    def record(self, problem: Problem, first_try: bool, age: int) -> None:
        """Take note of an answer, once for each problem."""
        self.level = self.level_for(age)
        self._note_fact(problem, first_try)
        if _is_as_hard_as(problem, self.level_to_ask(age)):
            self._step(self.level, 1 if first_try else -SLIDE)

    def run(self, fact: Fact) -> int | None:
        """Right first tries in a row, or None for a fact that was never asked."""
        return self.runs.get(_name(fact))

    def fact(self, a: int, b: int) -> Mastery:
        run = self.run((a, b))
        if run is None:
            return Mastery.NOT_MET
        return Mastery.KNOWN if run == KNOWN else Mastery.LEARNING

    @property
    def ready_to_add(self) -> bool:
        """Sure of enough sums beyond 5 to announce totals at the table."""
        sure = [name for name, run in self.runs.items() if run >= SURE and sum(_FACTS[name]) > 5]
        return (self.level or 0) >= READY_LEVEL and len(sure) >= READY_FACTS

    def advice(self, age: int) -> tuple[str, tuple[int, ...]]:
        """What a grown-up might try next: a sentence to translate, and the numbers to put in it."""
        level = level_numbered(self.level_for(age))
        missed = (_FACTS[name] for name, run in reversed(self.runs.items()) if run == MISSED)
        start, added = next(filter(level.facts.__contains__, missed), (0, 0))
        if start:
            return N_("Try {0} + {1} with real coins, counting on from {0}."), (start, added)
        if added:
            return N_("Count to {0} together with real coins, touching each one."), (added,)
        return level.tip, ()

    def _note_fact(self, problem: Problem, first_try: bool) -> None:
        name = _name(problem.fact)
        if name not in _FACTS:
            return
        run = self.runs.pop(name, MISSED)
        if not first_try:
            self.runs[name] = MISSED
        elif problem.activity in (Activity.ADD, Activity.FILL):
            self.runs[name] = min(run + 1, KNOWN)
        else:
            # Counting along, or a yes or no, makes up for a miss but does not show a sum known.
            self.runs[name] = max(run, MISSED + 1)

    def _step(self, level: int, steps: int) -> None:
        self.climb += steps
        if MOVE_DOWN < self.climb < MOVE_UP:
            return
        self.set_level(min(level + 1, len(LEVELS)) if steps > 0 else max(level - 1, 1))


def _is_as_hard_as(problem: Problem, number: int) -> bool:
    """An easier or harder sum says nothing about whether a level suits the child."""
    if not problem.at_table:
        return problem.level == number
    level = level_numbered(number)
    return problem.start > 0 and problem.unit == level.unit and problem.total in level.table_totals
