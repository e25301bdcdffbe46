"""A sitting: which problem comes next."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from piggy_bank.practice.levels import Drill, Level, level_numbered
from piggy_bank.practice.problems import Problem, candidates
from piggy_bank.practice.progress import KNOWN, MISSED, SURE, Progress

LENGTH = 8

# How likely a fact is to be asked, by its run. A fact half learnt is finished before new ones.
_WEIGHTS = {MISSED: 2000, 1: 40, SURE: 40, None: 10, KNOWN: 1}


def next_problem(progress: Progress, age: int, asked: Sequence[Problem], rng: Random) -> Problem:
    """The problem to put after those `asked` so far in this sitting."""
    level = level_numbered(progress.level_to_ask(age))
    problems = candidates(level, _next_drill(level, asked, rng), rng)
    # A fact just answered would be an echo, not a question.
    recent = [problem.fact for problem in asked[-2:]]
    problems = [problem for problem in problems if problem.fact not in recent] or problems
    [problem] = rng.choices(problems, [_WEIGHTS[progress.run(p.fact)] for p in problems])
    sure = (progress.run(problem.fact) or 0) >= SURE
    return replace(problem, show_coins=not (sure and level.coins_fade))


def _next_drill(level: Level, asked: Sequence[Problem], rng: Random) -> Drill:
    """The activity furthest behind its share of the sitting, and never the same twice running."""
    if not asked:
        return level.drills[0]
    done = [problem.activity for problem in asked]
    drills = [drill for drill in level.drills if drill.activity not in done[-1:]]
    rng.shuffle(drills)
    return min(drills, key=lambda drill: done.count(drill.activity) / drill.share)
