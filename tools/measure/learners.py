"""Simulated learners, to show how practice adapts: `python -m tools.measure.learners`."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from statistics import mean
from typing import NamedTuple

from piggy_bank.practice import sitting as sittings
from piggy_bank.practice.levels import level_of
from piggy_bank.practice.mastery import note_first_try
from piggy_bank.practice.mistakes import Mistake, habit_of
from piggy_bank.practice.needs import Needs
from piggy_bank.practice.problem import Problem, Total
from piggy_bank.practice.problems.pairs import Pairs
from piggy_bank.practice.progress import Progress
from piggy_bank.practice.report import hard_skills
from piggy_bank.practice.skills import SKILLS

AGES = 4, 5, 6
SITTINGS, SETTLING_IN = 20, 10
SLIPS = 0.1

Learner = Callable[[Problem, range, Random], int]
"""Gives its first answer, having been shown a row of numerals."""


def knows_everything(problem: Problem, row: range, rng: Random) -> int:
    return problem.answer


def guesser(place: int | None = None) -> Learner:
    """Taps whatever is offered: at random, or always at one place in the row."""

    def guess(problem: Problem, row: range, rng: Random) -> int:
        if isinstance(problem, Pairs):
            ways = range(2 * len(problem.pairs) - 1, 1, -2)
            return problem.answer if all(rng.randrange(left) == 0 for left in ways) else 0
        if problem.built:
            return _tap_until_the_bell(rng) if place is None else 0
        choices = (True, False) if problem.two_way else row
        return rng.choice(choices) if place is None else choices[place % len(choices)]

    return guess


def _tap_until_the_bell(rng: Random) -> int:
    """One more, one back, or the bell. With nothing to take back or hand in, only the first."""
    built = 1
    while (tap := rng.choice((1, -1, 0))) != 0:
        built = max(1, built + tap)
    return built


def knows(skills: set[str]) -> Learner:
    guess = guesser()
    return lambda p, row, rng: p.answer if p.skill in skills else guess(p, row, rng)


def knows_up_to(last: str) -> Learner:
    order = [*SKILLS]
    return knows(set(order[: order.index(last) + 1]))


def counts_the_start(problem: Problem, row: range, rng: Random) -> int:
    if isinstance(problem, Total) and not problem.built:
        return problem.answer + (problem.unit if problem.sum.takes_away else -problem.unit)
    return problem.answer


def slips(problem: Problem, row: range, rng: Random) -> int:
    choices = (True, False) if problem.two_way else row
    wrong = [choice for choice in choices if choice != problem.answer]
    return rng.choice(wrong) if rng.random() < SLIPS else problem.answer


class Asked(NamedTuple):
    sitting: int
    level: int
    problem: Problem
    row: range
    right: bool
    progress: Progress
    """As it stands just afterwards; it changes as the life goes on."""


def life(learner: Learner, age: int, seed: int, length: int = SITTINGS) -> Iterator[Asked]:
    """Always at the suggested place."""
    progress, rng = Progress(), Random(f"{age}/{seed}")
    for number in range(1, length + 1):
        sitting = sittings.begin(progress, Needs(progress, age).suggested_place)
        for _ in count():
            level = level_of(progress, age)
            problem = sittings.open_problem(progress, sitting, age, rng)
            row = problem.row(rng)
            given = learner(problem, row, rng)
            note_first_try(progress, problem, given)
            last = sittings.finish_problem(progress, sitting)
            yield Asked(number, level, problem, row, given == problem.answer, progress)
            if last:
                break


def sittings_to_be_offered(level: int, age: int, runs: int) -> list[int]:
    lives = (life(knows_everything, age, seed, 40) for seed in range(runs))
    return [next(a.sitting for a in one if SKILLS[a.problem.skill].level >= level) for one in lives]


def settled_share_right(last: str, age: int, runs: int) -> float:
    """Over the ten sittings after it has had time to reach the first skill that it lacks."""
    lacking = SKILLS[[*SKILLS][[*SKILLS].index(last) + 1]].level
    wait = SETTLING_IN + 4 * max(0, lacking - (age - 3) - 1)
    lives = (life(knows_up_to(last), age, seed, wait + 10) for seed in range(runs))
    return mean(asked.right for one in lives for asked in one if asked.sitting > wait)


def gap_found(gap: str, age: int, runs: int) -> tuple[float, float]:
    """The shares of runs in which it is named, and in which it is ever called mastered."""
    named = mastered = 0
    for seed in range(runs):
        seen = [
            (SKILLS[gap] in hard_skills(asked.progress), gap in asked.progress.mastered)
            for asked in life(knows(set(SKILLS) - {gap}), age, seed)
        ]
        named += any(hard for hard, _ in seen)
        mastered += any(claimed for _, claimed in seen)
    return named / runs, mastered / runs


def habits_named(learner: Learner, age: int, length: int, runs: int) -> list[set[Mistake]]:
    """In each run, all that are named at any time."""
    lives = (life(learner, age, seed, length) for seed in range(runs))
    return [{h.mistake for asked in one if (h := habit_of(asked.progress))} for one in lives]


def guessing(place: int | None, age: int, runs: int) -> tuple[float, float]:
    """The share right first time, and the share of runs in which nothing is ever mastered."""
    rights, clean = [], 0
    for seed in range(runs):
        mastered = False
        for asked in life(guesser(place), age, seed):
            mastered |= bool(asked.progress.mastered)
            if asked.problem.name not in ("share_them_out", "pairs"):
                rights.append(asked.right)
        clean += not mastered
    return mean(rights), clean / runs


def diet(runs: int) -> dict[str, float]:
    """What a learner who slips now and then is asked, from each age."""
    every = [asked for age in AGES for seed in range(runs) for asked in life(slips, age, seed)]
    shares = {"two-way": mean(asked.problem.two_way for asked in every)}
    later = [asked for asked in every if 1 < asked.level < 6]
    shares["earlier skills"] = mean(SKILLS[a.problem.skill].level < a.level for a in later)
    for level in range(2, 6):
        there = (asked for asked in every if asked.level == level)
        shares[f"adding at {level}"] = mean(SKILLS[a.problem.skill].adding for a in there)
    picked = [a for a in every if not a.problem.built and not a.problem.two_way]
    for name, rows in (("six", (6,)), ("longer", (10, 11))):
        places = Counter(a.row.index(a.problem.answer) for a in picked if len(a.row) in rows)
        shares[f"commonest place of {name}"] = max(places.values()) / places.total()
    return shares


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="for each learner at each age")
    runs = parser.parse_args().runs
    if runs < 1:
        parser.error("--runs must be at least 1")
    print("Knows everything: fewest and most sittings before a level is offered")
    for level, age in ((4, 4), (5, 6), (6, 6)):
        taken = sittings_to_be_offered(level, age, runs)
        print(f"  level {level} from age {age}: {min(taken)} to {max(taken)}")
    print(f"Knows up to a skill: right first time once settled, at ages {AGES}")
    for last in [*SKILLS][:-1]:
        print(
            f"  {last:14}", *(f"{settled_share_right(last, a, runs):.0%}" for a in AGES), flush=True
        )
    print("One hidden gap: named within 20 sittings / ever called mastered")
    for gap, age in (*(("pairs_10", age) for age in AGES[:-1]), *((gap, 6) for gap in SKILLS)):
        print("  {:14} age {}: {:.0%} / {:.0%}".format(gap, age, *gap_found(gap, age, runs)))
    named = habits_named(counts_the_start, 6, 5, runs)
    print(f"Counts the start: named in {mean(Mistake.COUNTS_THE_START in n for n in named):.0%}")
    for age in AGES:
        unnamed = mean(not habits for habits in habits_named(slips, age, SITTINGS, runs))
        print(f"Slips at random, age {age}: none named in {unnamed:.0%}")
    print(f"Guesses: right first time / runs with nothing mastered, at ages {AGES}")
    for place in (None, *range(6), -1):
        figures = ("{:.0%} / {:.0%}".format(*guessing(place, age, runs)) for age in AGES)
        print(f"  {'at random' if place is None else f'place {place}':10}", *figures, sep="   ")
    print("Asked:", ", ".join(f"{name} {share:.0%}" for name, share in diet(runs).items()))


if __name__ == "__main__":
    main()
