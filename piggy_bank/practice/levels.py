"""The level that a child is offered. It is worked out from their record, and never stored."""

from piggy_bank.practice.mastery import TRIES_TO_JUDGE, comes_easily
from piggy_bank.practice.progress import Progress, Record
from piggy_bank.practice.skills import LEVELS, SKILLS

FIRST_LEVEL_BY_AGE = {4: 1, 5: 2, 6: 3, 7: 4, 18: 5}
_TELLING = {
    level: [s.id for s in SKILLS.values() if s.level == level and not s.is_guessable]
    for level in LEVELS
}
"""The skills that say something about each level."""


def level_of(progress: Progress, age: int) -> int:
    """Their age only says where to look first, so correcting it corrects what is unproved."""
    passed = [level for level in LEVELS if _has_passed(_records(progress, level))]
    lost = [level for level in LEVELS if _is_lost(_records(progress, level))]
    level = min([progress.start_level or FIRST_LEVEL_BY_AGE[age], *(one - 1 for one in lost)])
    return min(max(level, max(passed, default=0) + 1), len(LEVELS))


def largest_number(progress: Progress, age: int) -> int:
    """That they work with: a row of five, a frame of ten, or two."""
    return {1: 5, 2: 10, 3: 10}.get(level_of(progress, age), 20)


def set_level(progress: Progress, level: int) -> None:
    """From there up, the offer is earned afresh. What has been mastered stays so."""
    progress.start_level = level
    for record in (one for above in LEVELS if above >= level for one in _records(progress, above)):
        record.recent = []


def is_ready_to_add(progress: Progress) -> bool:
    """To give the totals at the table."""
    return comes_easily(progress.record_of("add_10"))


def _records(progress: Progress, level: int) -> list[Record]:
    return [progress.record_of(skill) for skill in _TELLING[level]]


def _has_passed(records: list[Record]) -> bool:
    """One skill that has been well tried may lag, so that a single gap holds nobody back."""
    tried = all(len(record.recent) >= TRIES_TO_JUDGE for record in records)
    return tried and sum(map(comes_easily, records)) >= max(2, len(records) - 1)


def _is_lost(records: list[Record]) -> bool:
    """Two in three tries are missed, and not at one skill alone."""
    tries = [right for record in records for right in record.recent]
    missed = sum(not all(record.recent) for record in records)
    return missed > 1 and len(tries) >= TRIES_TO_JUDGE and 3 * sum(tries) <= len(tries)
