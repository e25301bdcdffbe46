"""Simulated learners, on a few seeds. docs/practice.md has the figures from a hundred."""

from itertools import groupby, pairwise
from random import Random

import pytest

from piggy_bank.practice import sitting as sittings
from piggy_bank.practice.mistakes import Mistake
from piggy_bank.practice.needs import Needs
from piggy_bank.practice.places import Place
from piggy_bank.practice.progress import Progress
from piggy_bank.practice.skills import LEVELS, SKILLS
from tools.measure import learners

RUNS = 4


@pytest.mark.parametrize(("level", "age", "most"), [(4, 4, 15), (5, 6, 8)])
def test_one_who_knows_everything_is_soon_offered_more(level, age, most):
    assert max(learners.sittings_to_be_offered(level, age, RUNS)) <= most


@pytest.mark.parametrize("last", ["glance_5", "parts_5", "add_10", "ten_and_some"])
def test_one_who_knows_up_to_a_skill_settles(last):
    assert 0.7 <= learners.settled_share_right(last, 5, RUNS) <= 0.9


@pytest.mark.parametrize("age", [4, 6])
def test_a_hidden_gap_is_named_and_never_called_mastered(age):
    assert learners.gap_found("pairs_10", age, RUNS) == (1, 0)


def test_counting_the_start_is_named_and_slips_are_not():
    named = learners.habits_named(learners.counts_the_start, 6, 5, RUNS)
    assert all(Mistake.COUNTS_THE_START in habits for habits in named)
    assert not any(learners.habits_named(learners.slips, 6, 20, RUNS))


@pytest.mark.parametrize("place", [None, 3, 4, -1])
def test_guessing_is_seldom_right_and_masters_nothing(place):
    right, mastering_nothing = learners.guessing(place, 4, RUNS)
    assert (right <= 0.25, mastering_nothing) == (True, 1)


def test_adding_is_the_heart_of_it_and_earlier_skills_come_back():
    diet = learners.diet(RUNS)
    assert min(diet[f"adding at {level}"] for level in range(2, 6)) >= 0.5
    assert 0.2 < diet["earlier skills"] < 0.35
    assert 0.06 < diet["two-way"] < 0.16
    assert diet["commonest place of six"] < 0.25


@pytest.mark.parametrize("learner", [learners.knows_everything, learners.guesser()])
def test_no_question_comes_twice_in_a_sitting_or_opens_the_next(learner):
    for seed in range(RUNS):
        lived = groupby(learners.life(learner, 4, seed), key=lambda asked: asked.sitting)
        questions = [[asked.problem.question for asked in sitting] for _, sitting in lived]
        assert all(len(set(sitting)) == 8 for sitting in questions)
        assert all(later[0] not in earlier for earlier, later in pairwise(questions))


def sat(progress, place, age=4):
    sitting, rng, problems = sittings.begin(progress, place), Random(1), []
    while len(problems) < 8:
        problems.append(sittings.open_problem(progress, sitting, age, rng))
        sittings.finish_problem(progress, sitting)
    return problems


@pytest.mark.parametrize("place", Place)
@pytest.mark.parametrize("level", LEVELS)
def test_any_place_has_eight_problems_that_suit_any_child(place, level):
    problems = sat(Progress(start_level=level), place)
    assert len({problem.question for problem in problems}) == 8
    assert sum(problem.place is place for problem in problems) >= 5
    assert all(SKILLS[problem.skill].level <= max(level, 2) for problem in problems)
    assert level > 1 or all(max(p.sum.before, p.sum.after, p.numerals[-1]) <= 5 for p in problems)


@pytest.mark.parametrize("skill", SKILLS)
def test_the_skill_that_a_grown_up_chooses_comes_next(skill):
    progress = Progress(focus=skill)
    problems = sat(progress, Needs(progress, 5).suggested_place, 5)
    assert sum(problem.skill == skill for problem in problems) >= 3
