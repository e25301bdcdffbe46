"""What is claimed of a child, what they are offered, and what is named to the grown-up."""

import msgspec
import pytest

from piggy_bank.family.diary import DAYS_KEPT, add_seconds, minutes_by_day
from piggy_bank.practice import report
from piggy_bank.practice.at_the_table import table_total
from piggy_bank.practice.levels import level_of, set_level
from piggy_bank.practice.mastery import Mastery, note_first_try, of_fact
from piggy_bank.practice.mistakes import Mistake, habit_of
from piggy_bank.practice.progress import Progress
from piggy_bank.practice.skills import SKILLS
from piggy_bank.rules.cards import DECKS
from piggy_bank.rules.sums import Sum
from tools.measure.learners import life, slips


def asked(skill, name):
    return [problem for problem in SKILLS[skill].problems if problem.name == name]


def answer(progress, problems, give=lambda problem: problem.answer):
    """In one visit."""
    progress.visits += 1
    for problem in problems:
        note_first_try(progress, problem, give(problem))
    return progress


PAIRS = asked("pairs_10", "fill_the_bank")


def test_a_small_set_is_mastered_only_whole_and_over_more_than_one_visit():
    progress = answer(Progress(), PAIRS * 2)
    assert not progress.mastered
    assert not answer(answer(Progress(), PAIRS[:8]), PAIRS[:4]).mastered
    assert answer(progress, PAIRS[:1]).mastered == ["pairs_10"]


def test_a_large_set_needs_a_spread_of_eight():
    sums = asked("add_10", "add_two_cards")
    progress = answer(answer(Progress(), sums[:7]), sums[:3])
    assert not progress.mastered
    assert answer(progress, sums[7:8]).mastered == ["add_10"]


def test_a_miss_or_help_unproves_a_fact_and_half_missed_unmasters_the_skill():
    progress = answer(answer(Progress(), PAIRS), PAIRS[:1])
    answer(progress, PAIRS[:1], lambda problem: 0)
    answer(progress, PAIRS[1:2], lambda problem: None)
    assert (len(progress.skills["pairs_10"].proved), progress.mastered) == (7, ["pairs_10"])
    assert not answer(progress, PAIRS[2:3], lambda problem: 0).mastered


def test_a_two_way_choice_counts_only_in_a_run_of_six():
    choices = asked("compare_10", "who_has_more")
    progress = answer(Progress(), choices[:5])
    assert not progress.skills["compare_10"].proved
    assert len(answer(progress, choices[5:6]).skills["compare_10"].proved) == 1


def test_sharing_and_will_it_fit_prove_nothing():
    problems = asked("pairs_10", "share_them_out") + asked("pairs_10", "will_it_fit")
    assert not answer(Progress(), problems).skills


def test_a_fact_is_mastered_by_three_in_a_row():
    progress = answer(Progress(), PAIRS[:1] * 2)
    assert [of_fact(progress, fact) for fact in ("1+9", "2+8")] == [
        Mastery.LEARNING,
        Mastery.NOT_MET,
    ]
    assert of_fact(answer(progress, PAIRS[:1]), "1+9") is Mastery.MASTERED
    assert of_fact(answer(progress, PAIRS[:1], lambda problem: 0), "1+9") is Mastery.LEARNING


def passed(level):
    skills = (skill for skill in SKILLS.values() if skill.level == level)
    return answer(Progress(), [problem for skill in skills for problem in skill.problems[:4]])


def test_a_corrected_age_corrects_only_a_level_that_nothing_has_proved():
    one_answer = answer(Progress(), SKILLS["make_ten"].problems[:1])
    assert [level_of(one_answer, age) for age in (18, 4)] == [5, 1]
    assert [level_of(passed(3), age) for age in (6, 4)] == [4, 4]


def test_a_grown_up_can_set_the_level_either_way():
    progress = passed(3)
    for level in (2, 6):
        set_level(progress, level)
        assert level_of(progress, 6) == level


def test_a_child_who_is_lost_is_offered_the_level_below():
    misses = SKILLS["add_10"].problems[:2] + SKILLS["take_10"].problems[:2]
    assert level_of(answer(Progress(), misses, lambda problem: 99), 6) == 2
    assert level_of(answer(Progress(), misses[:2] * 3, lambda problem: 99), 6) == 3


@pytest.mark.parametrize(
    ("mistake", "problems", "give"),
    [
        (Mistake.COUNTS_THE_START, asked("add_10", "hop_along"), lambda p: p.answer - 1),
        (
            Mistake.GIVES_THE_NEXT,
            asked("make_ten", "add_two_cards"),
            lambda p: max(p.sum.before, p.sum.change) + 1,
        ),
        (Mistake.REPEATS_A_PART, asked("make_ten", "add_two_cards"), lambda p: p.sum.before),
        (Mistake.ADDS_INSTEAD, PAIRS, lambda p: p.sum.before + 10),
    ],
)
def test_each_pattern_is_named_the_fourth_time_and_forgotten_once_mended(mistake, problems, give):
    progress = answer(Progress(), problems[4:7], give)
    assert habit_of(progress) is None
    assert habit_of(answer(progress, problems[7:8], give)).mistake is mistake
    assert habit_of(answer(progress, problems[4:8] * 2)) is None


def test_a_recent_miss_is_listed_until_it_has_been_right():
    progress = answer(Progress(), PAIRS[:2], lambda problem: 0)
    assert [miss.fact for miss in report.recent_misses(progress)] == ["2+8", "1+9"]
    assert [miss.fact for miss in report.recent_misses(answer(progress, PAIRS[1:2]))] == ["1+9"]


@pytest.mark.parametrize(
    ("sum_", "deck", "skill"),
    [
        ("2+2", "little", "add_5"),
        ("8+5", "classic", "make_ten"),
        ("20+15", "fives", "fives_tens"),
        ("0+3", "little", ""),
    ],
)
def test_a_total_at_the_table_counts_towards_its_skill(sum_, deck, skill):
    assert table_total(Sum.read(sum_), DECKS[deck]).skill == skill


def test_years_of_practice_stay_small():
    *_, last = life(slips, 4, seed=1, length=700)
    assert len(msgspec.json.encode(last.progress)) < 20_000


def test_a_clock_that_is_wrong_or_goes_backwards_spoils_no_other_day():
    diary, today = {}, 740_000
    for day in (today - 1, 1, today + 9000, today, today - 1):
        add_seconds(diary, day, 60)
    assert minutes_by_day(diary, today)[-3:] == [0, 2, 1]
    assert sum(minutes_by_day(diary, today)) == 3
    for day in range(today, today + 1000):
        add_seconds(diary, day, 10**6)
    assert (len(diary), max(diary.values())) == (DAYS_KEPT, 86_400)
