"""Simulated learners, to show how practice adapts: `python -m tools.measure.learners`."""

import argparse
from collections.abc import Callable, Iterator
from random import Random
from statistics import mean

from msgspec import Struct

from piggy_bank.practice.levels import FIRST_LEVEL_BY_AGE, LEVELS
from piggy_bank.practice.problems import Problem
from piggy_bank.practice.progress import Progress
from piggy_bank.practice.sitting import LENGTH, next_problem

AGES = tuple(FIRST_LEVEL_BY_AGE)
WITHIN_20 = 5
SITTINGS = 20
SETTLING_IN = 8
"""Sittings allowed for finding the level, before a learner is measured there."""

Learner = Callable[[Problem, Random], int]
"""Gives the choice that it taps first."""


def knows_up_to(level: int, slips: float = 0) -> Learner:
    """Right at `level` and below, but for a share of slips. Above it, guesses."""

    def tap(problem: Problem, rng: Random) -> int:
        if problem.level > level:
            return rng.choice(problem.choices)
        if rng.random() < slips:
            return rng.choice([choice for choice in problem.choices if choice != problem.answer])
        return problem.answer

    return tap


knows_everything = knows_up_to(len(LEVELS))

GUESSERS: dict[str, Learner] = {
    "random": lambda problem, rng: rng.choice(problem.choices),
    "left": lambda problem, _: problem.choices[0],
    "centre": lambda problem, _: problem.choices[1],
    "right": lambda problem, _: problem.choices[-1],
    "smallest": lambda problem, _: min(problem.choices),
    "middle": lambda problem, _: sorted(problem.choices)[1],
    "largest": lambda problem, _: max(problem.choices),
}


class Answer(Struct, frozen=True):
    sitting: int
    problem: Problem
    right: bool
    level: int
    """The learner's, afterwards."""


def practise(
    learner: Learner, age: int, seed: int, sittings: int, progress: Progress | None = None
) -> Iterator[Answer]:
    progress, rng = progress or Progress(), Random(f"{age}/{seed}")
    for sitting in range(1, sittings + 1):
        asked: list[Problem] = []
        for _ in range(LENGTH):
            asked.append(problem := next_problem(progress, age, asked, rng))
            right = learner(problem, rng) == problem.answer
            progress.record(problem, right, age)
            yield Answer(sitting, problem, right, progress.level_for(age))


def sittings_to_reach_20(age: int, runs: int) -> int:
    """The most that a learner who knows everything needs."""
    lives = (practise(knows_everything, age, seed, SITTINGS) for seed in range(runs))
    return max(next(a.sitting for a in life if a.level >= WITHIN_20) for life in lives)


def settling(level: int, slips: float, age: int, runs: int) -> tuple[float, float]:
    """Once settled in: the share of answers given at `level`, and the share that are right."""
    answers = [
        answer
        for seed in range(runs)
        for answer in practise(knows_up_to(level, slips), age, seed, SITTINGS)
        if answer.sitting > SETTLING_IN
    ]
    return mean(a.level == level for a in answers), mean(a.right for a in answers)


def no_higher(guesser: Learner, age: int, runs: int) -> float:
    """The share of runs that end at or below the starting level."""
    ends = (list(practise(guesser, age, seed, SITTINGS))[-1] for seed in range(runs))
    return mean(end.level <= FIRST_LEVEL_BY_AGE[age] for end in ends)


def _row(label: str, cells: list[str]) -> None:
    print(f"{label:<24}", *(f"{cell:>11}" for cell in cells), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="for each learner at each age")
    runs = parser.parse_args().runs
    if runs < 1:
        parser.error("--runs must be at least 1")

    _row("Age", [str(age) for age in AGES])
    print("\nKnows everything: most sittings to reach sums within 20")
    _row("", [str(sittings_to_reach_20(age, runs)) for age in AGES])
    print(f"\nKnows up to a level: time there, and right first tries, after sitting {SETTLING_IN}")
    for slips in (0, 0.1):
        for level in range(1, len(LEVELS)):
            figures = (settling(level, slips, age, runs) for age in AGES)
            _row(f"level {level}, {slips:.0%} slips", [f"{a:.0%} {b:.0%}" for a, b in figures])
    print(f"\nGuesses: runs no higher than the starting level after {SITTINGS} sittings")
    for name, guesser in GUESSERS.items():
        _row(name, [f"{no_higher(guesser, age, runs):.0%}" for age in AGES])


if __name__ == "__main__":
    main()
