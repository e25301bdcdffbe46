"""What a first try changes, and what may be claimed of a skill. Offering is in `levels.py`."""

from enum import StrEnum

from piggy_bank.practice.problem import MissingPart, Problem
from piggy_bank.practice.progress import KNOWN, LOGGED, MISSED, RECENT, Answer, Progress, Record
from piggy_bank.practice.skill import Skill
from piggy_bank.practice.skills import SKILLS

SMALL_SET, SPREAD = 10, 8
"""A skill with more facts than the first is proved by as many as the second."""
REST = 3
"""Easy problems after a miss, which keeps about three in four right."""
TRIES_TO_JUDGE = 4


class Mastery(StrEnum):
    MASTERED = "mastered"
    LEARNING = "learning"
    NOT_MET = "not_met"


def note_first_try(progress: Progress, problem: Problem, given: int | None) -> None:
    """`given` is None if the child had help before answering: that is not yet knowing it."""
    right = given == problem.answer
    progress.rest = max(0, progress.rest - 1) if right else REST
    if problem.is_a_sum:
        _note_fact(progress, problem, given)
    if problem.proves and problem.skill:
        record = progress.skills.setdefault(problem.skill, Record())
        _note_skill(record, problem, right, progress.visits)
        if record.mastered and progress.focus == problem.skill:
            progress.focus = None


def of_skill(progress: Progress, skill: Skill) -> Mastery:
    if skill.id not in progress.skills:
        return Mastery.NOT_MET
    return Mastery.MASTERED if progress.skills[skill.id].mastered else Mastery.LEARNING


def of_fact(progress: Progress, fact: str) -> Mastery:
    if fact not in progress.facts:
        return Mastery.NOT_MET
    return Mastery.MASTERED if progress.facts[fact] == KNOWN else Mastery.LEARNING


def is_going_well(record: Record) -> bool:
    """Two in three right, of at least two."""
    return len(record.recent) >= 2 and 3 * sum(record.recent) >= 2 * len(record.recent)


def comes_easily(record: Record) -> bool:
    return len(record.recent) >= TRIES_TO_JUDGE and is_going_well(record)


def is_hard(record: Record) -> bool:
    """At least half missed, of at least four."""
    return len(record.recent) >= TRIES_TO_JUDGE and 2 * sum(record.recent) <= len(record.recent)


def _note_fact(progress: Progress, problem: Problem, given: int | None) -> None:
    fact = str(problem.sum)
    run = progress.facts.get(fact, MISSED)
    progress.facts[fact] = min(run + 1, KNOWN) if given == problem.answer else MISSED
    if given is not None:
        answer = Answer(fact, isinstance(problem, MissingPart), problem.unit, given)
        progress.answers = [*progress.answers, answer][-LOGGED:]


def _note_skill(record: Record, problem: Problem, right: bool, visit: int) -> None:
    record.recent, record.seen = [*record.recent, right][-RECENT:], visit
    in_a_run = sum(record.recent) == RECENT
    if not right:
        record.proved.pop(str(problem.sum), None)
    elif in_a_run or not problem.two_way:
        record.proved[str(problem.sum)] = visit
    facts = len(SKILLS[problem.skill].facts)
    enough = len(record.proved) >= (facts if facts <= SMALL_SET else SPREAD)
    if in_a_run and enough and len({*record.proved.values()}) > 1:
        record.mastered = True
    elif is_hard(record):
        record.mastered = False
