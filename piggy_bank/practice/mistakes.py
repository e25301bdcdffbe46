"""Wrong answers have patterns. One that keeps coming is shown to the child, and named."""

from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from piggy_bank.practice.problem import Problem
from piggy_bank.practice.progress import Answer, Progress
from piggy_bank.practice.strategies import ROW, Hint, Told, steps
from piggy_bank.rules.sums import Sum

LOOKED_AT, TIMES = 10, 4
"""A habit is at least 4 of the last 10 answers that could show it, and most of their misses."""


class Mistake(StrEnum):
    COUNTS_THE_START = "counts_the_start"
    GIVES_THE_NEXT = "gives_the_next"
    REPEATS_A_PART = "repeats_a_part"
    ADDS_INSTEAD = "adds_instead"


class Habit(NamedTuple):
    mistake: Mistake
    times: int
    example: Answer


def right_answer(answer: Answer) -> int:
    sum_ = Sum.read(answer.fact)
    return sum_.size if answer.missing_part else sum_.after


def leads_to(mistake: Mistake, answer: Answer) -> set[int]:
    """The wrong answers that this mistake would give to the same question."""
    sum_, unit = Sum.read(answer.fact), answer.unit
    if answer.missing_part:
        wrong = {Mistake.ADDS_INSTEAD: {sum_.before + sum_.after}}
    elif sum_.takes_away:
        wrong = {Mistake.COUNTS_THE_START: {sum_.after + unit}}
    else:
        wrong = {
            Mistake.COUNTS_THE_START: {sum_.after - unit},
            Mistake.GIVES_THE_NEXT: {max(sum_.before, sum_.change) + unit},
            Mistake.REPEATS_A_PART: {sum_.before, sum_.change},
        }
    return wrong.get(mistake, set()) - {right_answer(answer)}


def habit_of(progress: Progress) -> Habit | None:
    habits = []
    for mistake in Mistake:
        chances = [answer for answer in progress.answers if leads_to(mistake, answer)][-LOOKED_AT:]
        misses = [answer for answer in chances if answer.given != right_answer(answer)]
        made = [answer for answer in misses if answer.given in leads_to(mistake, answer)]
        if len(made) >= TIMES and 4 * len(made) >= 3 * len(misses):
            habits.append(Habit(mistake, len(made), made[-1]))
    return max(habits, key=lambda habit: habit.times, default=None)


def habit_just_shown(progress: Progress, problem: Problem) -> Mistake | None:
    """If the first try at `problem`, just noted, was one more of the child's habit."""
    habit = habit_of(progress)
    shown = habit and problem.is_a_sum and habit.example is progress.answers[-1]
    return habit.mistake if habit and shown else None


def demonstration(mistake: Mistake, problem: Problem) -> Hint:
    """Every new coin is counted, if there are few enough: that is what each habit skips."""
    sum_, usual = problem.sum, replace(problem.hint, strategy=mistake)
    if mistake is Mistake.ADDS_INSTEAD or sum_.size > ROW * problem.unit:
        return usual
    return Hint(mistake, steps(sum_.before, (sum_.change, Told.COUNTED)), problem.unit)
