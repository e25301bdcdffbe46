"""Whole sittings, played by simulated learners of every starting age."""

from itertools import pairwise
from random import Random

import pytest

from piggy_bank.practice.levels import Activity
from piggy_bank.practice.progress import KNOWN, MISSED, SURE, Progress
from piggy_bank.practice.sitting import next_problem
from tools.measure.learners import (
    AGES,
    GUESSERS,
    knows_everything,
    knows_up_to,
    no_higher,
    practise,
    settling,
    sittings_to_reach_20,
)

each_age = pytest.mark.parametrize("age", AGES)


def asked_of(progress, times=300):
    """The second problem of many sittings, where it is a sum of two cards."""
    rng = Random(1)
    opener = [next_problem(progress, 5, [], rng)]
    problems = (next_problem(progress, 5, opener, rng) for _ in range(times))
    return [problem for problem in problems if problem.activity is Activity.ADD]


@each_age
def test_knowing_everything_reaches_sums_within_20_in_5_sittings(age):
    assert sittings_to_reach_20(age, runs=5) <= 5


@each_age
@pytest.mark.parametrize("slips", [0, 0.1])
@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
def test_knowing_up_to_a_level_settles_there(level, slips, age):
    there, right = settling(level, slips, age, runs=3)
    assert there >= 0.75
    assert 0.7 <= right <= 0.9


@each_age
@pytest.mark.parametrize("name", GUESSERS)
def test_guessing_does_not_climb(name, age):
    assert no_higher(GUESSERS[name], age, runs=20) >= 0.95


@pytest.mark.parametrize("age", [4, 5, 6, 7])
@pytest.mark.parametrize("learner", [knows_everything, GUESSERS["random"]])
def test_a_childs_first_sitting_has_all_five_activities(learner, age):
    for seed in range(20):
        assert {a.problem.activity for a in practise(learner, age, seed, 1)} == set(Activity)


@each_age
def test_no_activity_or_sum_comes_twice_running(age):
    for one, two in pairwise(practise(knows_up_to(3, slips=0.1), age, 0, sittings=40)):
        if one.sitting == two.sitting:
            assert one.problem.activity != two.problem.activity
            assert one.problem.fact != two.problem.fact


def test_a_missed_fact_comes_back_soon():
    problems = asked_of(Progress(level=3, runs={"4+3": MISSED}))
    assert sum(p.fact == (4, 3) for p in problems) > 0.7 * len(problems)


def test_known_facts_come_back_rarely():
    known = {f"{start}+1": KNOWN for start in range(5, 10)}  # 5 of the level's 35
    problems = asked_of(Progress(level=3, runs=known), times=1000)
    assert 0 < sum(p.added == 1 for p in problems) < 0.05 * len(problems)


def test_coins_fade_for_sure_facts_but_never_while_learning_to_count():
    runs = {"2+1": SURE, "3+1": SURE - 1}
    assert {p.fact for p in asked_of(Progress(level=2, runs=runs)) if not p.show_coins} == {(2, 1)}
    assert all(p.show_coins for p in asked_of(Progress(level=1, runs=runs)))


@pytest.mark.parametrize(
    ("learner", "ready"),
    [(knows_up_to(3), True), (knows_up_to(2), False), (GUESSERS["random"], False)],
)
def test_ready_to_add_takes_sums_within_10(learner, ready):
    progress = Progress()
    assert any(progress.ready_to_add for _ in practise(learner, 5, 0, 15, progress)) is ready
