"""What an answer does to a child's progress."""

from random import Random

import msgspec
import pytest

from piggy_bank.practice.levels import LEVELS, Activity
from piggy_bank.practice.problems import Problem, table_problem
from piggy_bank.practice.progress import Mastery, Progress
from piggy_bank.practice.sitting import next_problem

AGE = 5


def problem(start, added, level=3, activity=Activity.ADD):
    return Problem(activity, level, start, added, bank=20, unit=1, choices=())


def answer(progress, *first_tries):
    for first_try in first_tries:
        progress.record(next_problem(progress, AGE, [], Random(0)), first_try, AGE)


def at_table(progress, total, card, first_try, times, unit=1):
    for _ in range(times):
        asked = table_problem(total, card, 20 * unit, unit, progress.level_for(AGE), Random(0))
        progress.record(asked, first_try, AGE)


def test_age_decides_only_until_the_first_answer():
    progress = Progress()
    assert [progress.level_for(age) for age in (4, 5, 6, 7, 18)] == [1, 2, 3, 4, 5]
    answer(progress, True)
    assert progress.level_for(7) == 2


def test_four_right_bring_a_taste_of_the_next_level_and_five_more_move_up():
    progress = Progress(level=2)
    answer(progress, *[True] * 4)
    assert (progress.level, progress.level_to_ask(AGE)) == (2, 3)
    answer(progress, *[True] * 5)
    assert (progress.level, progress.level_to_ask(AGE)) == (3, 3)


def test_three_misses_move_down():
    progress = Progress(level=3)
    answer(progress, False, False)
    assert progress.level == 3
    answer(progress, False)
    assert progress.level == 2


@pytest.mark.parametrize(("level", "first_try"), [(1, False), (6, True)])
def test_the_levels_have_ends(level, first_try):
    progress = Progress(level=level)
    answer(progress, *[first_try] * 30)
    assert progress.level == level


def test_setting_a_level_starts_its_climb_afresh():
    progress = Progress(level=2, climb=8)
    progress.set_level(4)
    assert progress == Progress(level=4)
    with pytest.raises(ValueError, match="no level 7"):
        progress.set_level(7)
    assert progress == Progress(level=4)


@pytest.mark.parametrize("first_try", [True, False])
@pytest.mark.parametrize(("total", "card", "unit"), [(1, 1, 1), (0, 3, 1), (14, 5, 1), (5, 5, 5)])
def test_table_sums_of_other_levels_leave_the_level_alone(total, card, unit, first_try):
    progress = Progress(level=3)
    at_table(progress, total, card, first_try, times=30, unit=unit)
    assert (progress.level, progress.climb) == (3, 0)
    assert progress.fact(total, card) is (Mastery.KNOWN if first_try else Mastery.LEARNING)


def test_table_sums_move_up_only_with_the_next_levels_sums():
    progress = Progress(level=2)
    at_table(progress, 2, 2, True, times=30)
    assert progress.level == 2
    at_table(progress, 5, 3, True, times=5)
    assert progress.level == 3


def test_table_sums_missed_at_the_childs_level_move_down():
    progress = Progress(level=3)
    at_table(progress, 5, 3, False, times=30)
    assert progress.level == 2


def test_a_fact_is_known_after_three_in_a_row_until_it_is_missed():
    progress = Progress()
    seen = [progress.fact(4, 3)]
    for first_try in (True, True, True, False):
        progress.record(problem(4, 3), first_try, AGE)
        seen.append(progress.fact(4, 3))
    assert seen == ["not_met", "learning", "learning", "known", "learning"]


@pytest.mark.parametrize("activity", [Activity.HOP, Activity.FIT])
def test_counting_along_or_saying_yes_does_not_make_a_fact_known(activity):
    progress = Progress()
    for _ in range(10):
        progress.record(problem(4, 3, activity=activity), True, AGE)
    assert progress.fact(4, 3) is Mastery.LEARNING


def test_advice_names_the_latest_miss_at_the_childs_level():
    progress = Progress(level=3)
    assert progress.advice(AGE) == (LEVELS[2].tip, ())
    progress.record(problem(0, 8, activity=Activity.HOW_MANY), False, AGE)
    assert progress.advice(AGE)[1] == (8,)
    progress.record(problem(4, 3), False, AGE)
    at_table(progress, 18, 5, False, times=1)
    sentence, numbers = progress.advice(AGE)
    assert sentence.format(*numbers) == "Try 4 + 3 with real coins, counting on from 4."


def test_progress_stays_small_and_survives_a_save():
    progress = Progress()
    for start in range(100):
        for added in range(1, 30):
            progress.record(problem(start, added), True, AGE)
    saved = msgspec.json.encode(progress)
    assert len(saved) < 3000
    assert msgspec.json.decode(saved, type=Progress) == progress
    assert msgspec.json.decode(b"{}", type=Progress) == Progress()


@pytest.mark.parametrize(
    "saved",
    [{"level": 0}, {"level": 7}, {"climb": 99}, {"runs": {"99+1": 1}}, {"runs": {"1+1": -1}}],
    ids=str,
)
def test_impossible_progress_is_refused(saved):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(saved, Progress)
