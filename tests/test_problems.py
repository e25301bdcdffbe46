"""What holds of every problem that can be asked."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from piggy_bank.practice import strategies
from piggy_bank.practice.mistakes import Mistake, demonstration
from piggy_bank.practice.problem import MissingPart, Total
from piggy_bank.practice.problems.pairs import Pairs
from piggy_bank.practice.problems.share_them_out import ShareThemOut
from piggy_bank.practice.problems.who_has_more import WhoHasFewer, WhoHasMore
from piggy_bank.practice.problems.will_it_fit import WillItFit
from piggy_bank.practice.skills import SKILLS
from piggy_bank.practice.strategies import Told
from piggy_bank.rules.sums import Sum
from piggy_bank.scenes.practice.activities import activity_for
from piggy_bank.speech.inventory import every_problem, said_about

PROBLEMS = every_problem()
LARGEST = {1: 5, 2: 10, 3: 10, 4: 20, 5: 20, 6: 95}


def worked_out(problem):
    before, change = problem.sum.before, problem.sum.change
    if isinstance(problem, WhoHasMore):
        return (before > before + change) != isinstance(problem, WhoHasFewer)
    if isinstance(problem, WillItFit):
        return before + change <= problem.holds
    return change if isinstance(problem, MissingPart) else before + change


def test_there_are_fifteen_activities_at_six_places_and_each_can_be_staged():
    practised = [problem for problem in PROBLEMS if problem.name != "table"]
    places = Counter(place for _, place in {(problem.name, problem.place) for problem in practised})
    assert [places[place] for place in sorted(places)] == [4, 2, 3, 2, 2, 2]
    assert all(map(activity_for, practised))


def test_each_has_the_answer_that_it_claims_and_a_row_that_holds_it():
    rng = Random(1)
    for problem in PROBLEMS:
        assert problem.answer == worked_out(problem), problem
        if not problem.two_way and not problem.built:
            row = problem.row(rng)
            assert problem.answer in row, problem
            assert len(row) in (6, 10, 11)
            assert set(row) - {problem.answer} <= set(problem.wrong_answers)


def test_a_board_of_pairs_and_a_sharing_have_the_ways_that_they_claim():
    for problem in PROBLEMS:
        if isinstance(problem, Pairs | ShareThemOut):
            ways = problem.pairs if isinstance(problem, Pairs) else problem.ways
            assert len(set(ways)) == len(ways) >= 2
            assert all(min(way.before, way.change) > 0 for way in ways)
            assert {way.before + way.change for way in ways} == {problem.answer}


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_the_numbers_suit_the_skill(skill):
    assert len({problem.question for problem in skill.problems}) == len(skill.problems)
    for problem in skill.problems:
        spoken = [problem.sum.before, problem.sum.size, problem.sum.after, *problem.numerals]
        assert 0 <= min(spoken) <= max(spoken) <= LARGEST[skill.level], problem
        assert not getattr(problem, "numerals_alone", False) or skill.level > 1


@pytest.mark.parametrize(
    ("skill", "suits"),
    [
        ("one_more", lambda fact: fact.size == 1),
        ("count_on", lambda fact: min(fact.before, fact.change) <= 3),
        ("doubles_10", lambda fact: fact.before == fact.change),
        ("doubles_20", lambda fact: abs(fact.before - fact.change) <= 1),
        ("pairs_10", lambda fact: fact.after == 10),
        ("make_ten", lambda fact: max(fact.before, fact.change) < 10 < fact.after),
        ("take_10", lambda fact: fact.takes_away),
        ("fives_tens", lambda fact: fact.before % 5 == fact.change % 5 == 0),
    ],
)
def test_a_skill_keeps_to_its_name(skill, suits):
    assert all(map(suits, SKILLS[skill].facts))


def test_all_nine_pairs_to_ten_are_facts():
    assert len(SKILLS["pairs_10"].facts) == 9


def hints_of(problem):
    yield problem.hint
    if problem.is_a_sum:
        yield demonstration(
            Mistake.ADDS_INSTEAD if isinstance(problem, MissingPart) else Mistake.COUNTS_THE_START,
            problem,
        )


def test_the_steps_of_each_hint_add_up_and_none_counts_far():
    for problem in PROBLEMS:
        for hint in hints_of(problem) if not isinstance(problem, WhoHasMore) else ():
            sums = [step.sum for step in hint.steps]
            assert sums[0].before == 0
            assert all(one.after == other.before for one, other in pairwise(sums)), problem
            found = sums[-1].after - sums[0].after if hint.finds_gap else sums[-1].after
            if isinstance(problem, WillItFit):
                assert found == problem.holds - problem.sum.before
            else:
                assert found == (
                    problem.sum.before if isinstance(problem, Pairs) else problem.answer
                )
            counted = sum(step.sum.size for step in hint.steps if step.told is Told.COUNTED)
            assert counted <= 5 * hint.unit, problem


@pytest.mark.parametrize(
    ("sum_", "strategy", "steps"),
    [
        ("2+3", "count_all", "0+2 2+3"),
        ("2+7", "turn_round", "0+7 7+2"),
        ("5+3", "five_and_some", "0+5 5+3"),
        ("4+4", "double", "0+4 4+4"),
        ("6+7", "near_double", "0+6 6+6 12+1"),
        ("8+9", "near_double", "0+8 8+8 16+1"),
        ("8+5", "make_ten", "0+8 8+2 10+3"),
        ("10+4", "ten_and_some", "0+10 10+4"),
        ("9-2", "count_back", "0+9 9-2"),
        ("9-7", "count_up", "0+7 7+2"),
    ],
)
def test_each_sum_gets_its_own_strategy(sum_, strategy, steps):
    hint = strategies.for_total(Sum.read(sum_))
    assert (hint.strategy, " ".join(str(step.sum) for step in hint.steps)) == (strategy, steps)


def test_a_wrong_answer_always_leaves_a_gap_or_a_spill_of_its_own_size():
    for problem in PROBLEMS:
        for given in () if problem.two_way else problem.wrong_answers:
            things, room = problem.trial(given)
            assert abs(things - room) == abs(given - problem.answer) > 0


def test_a_demonstration_has_other_numbers_than_the_problem_that_follows():
    for problem in (
        problem for problem in PROBLEMS if problem.skill in SKILLS and problem.name != "table"
    ):
        assert problem.demonstration().sum != problem.sum


def test_a_plain_sum_is_asked_in_plain_words():
    problem = next(p for p in PROBLEMS if isinstance(p, Total) and p.question == "AddTwoCards 8+3")
    assert "what-is-8-plus-3" in [line.clip for line in said_about(problem)]
