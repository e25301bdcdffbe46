"""Practice, through the real scene."""

from itertools import takewhile
from random import Random

import pygame
import pytest

from piggy_bank.family.people import Animal, Help
from piggy_bank.practice.mastery import note_first_try
from piggy_bank.practice.places import Place
from piggy_bank.practice.progress import SURE, Record, Sitting
from piggy_bank.practice.skills import SKILLS
from piggy_bank.speech import teaching
from piggy_bank.speech.inventory import every_problem
from piggy_bank.widgets.counting.hint_slate import HintSlate
from piggy_bank.widgets.counting.slate import BOTTOM
from piggy_bank.widgets.counting.trial_slate import TrialSlate
from tools.harness.scenarios import at_level, facing, sample_problems
from tools.harness.sight import look
from tools.measure.sittings import quick_child, seconds_of_a_sitting, tapper

EACH_KIND = {type(problem): problem for problem in reversed(sample_problems())}.values()


def problem_of(skill, question):
    return next(problem for problem in SKILLS[skill].problems if problem.question == question)


EIGHT_AND_FIVE = problem_of("make_ten", "AddTwoCards 8+5")


def progress_of(puppet):
    return puppet.family.people[Animal.SHEEP].progress


def said(puppet):
    return [record["text"] for record in puppet.records("say")]


def miss(puppet):
    tries = len(puppet.records("answered"))
    puppet.play_until(lambda: len(puppet.records("answered")) > tries, puppet.wrongly)
    puppet.until(puppet.ways_on)


@pytest.fixture
def asked(start):
    def begin(problem, family=None):
        puppet = start(family or facing(problem))
        puppet.tap("practice", "go")
        puppet.play_until(lambda: "hint" in puppet.targets, puppet.rightly)
        return puppet

    return begin


def test_a_first_sitting_earns_8_coins_that_are_there_after_a_restart(start):
    puppet = start()
    puppet.tap("practice", "age-4")
    puppet.play_until(lambda: puppet.scene == "stall", puppet.rightly)
    sheep = puppet.family.people[Animal.SHEEP]
    assert len(puppet.records("activity")) == len(puppet.records("answered")) == 8
    assert [(one["who"], one["place"]) for one in puppet.records("sitting")] == [
        ("sheep", "hen-house")
    ]
    assert sheep.belongings.savings == 8
    assert 60 < sum(sheep.seconds_played.values()) < puppet.context.trace.now
    puppet.context.keep()
    assert start().family.people[Animal.SHEEP] == sheep


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("problem", EACH_KIND, ids=lambda problem: problem.question)
def test_an_activity_shows_itself_once_in_under_15_seconds(start, problem, language):
    family = facing(problem)
    family.settings.language = language
    family.people[Animal.SHEEP].progress.shown.clear()
    puppet = start(family)
    puppet.tap("practice", "go")
    puppet.until(lambda: puppet.records("activity"))
    *_, watch = (
        r
        for r in puppet.records("say")
        if r["text"] == puppet.context.soundtrack.language.text(teaching.WATCH_ME)
    )
    assert puppet.context.trace.now - watch["t"] < 15
    assert not puppet.records("answered")
    before = takewhile(lambda record: record["kind"] != "activity", puppet.records())
    assert not any(one.get("right") for record in before for one in record.get("targets", ()))
    assert (progress_of(puppet).shown, progress_of(puppet).sitting.done) == ({problem.name}, 2)


def test_answers_open_only_once_the_question_has_been_put_however_a_child_taps(start):
    puppet = start(facing(EIGHT_AND_FIVE))
    puppet.tap("practice", "go")
    puppet.on_frame = lambda: puppet.click((640, 170))
    puppet.until(lambda: "answer-13" in puppet.targets)
    question = puppet.records("say")[-1]
    assert question["text"] == "What is 8 plus 5?"
    assert puppet.context.trace.now > question["t"] + question["seconds"]


def test_a_miss_is_tried_out_then_hinted_and_then_the_way_is_lit(asked):
    puppet = asked(EIGHT_AND_FIVE)
    puppet.tap("answer-12")
    puppet.until(puppet.ways_on)
    assert said(puppet)[-3:-1] == ["Let's try 12.", "There is 1 left over."]
    assert "answer-12" not in puppet.targets
    assert [m.alpha < 1 for m in look(puppet).marks if m.text == "12"] == [True]
    miss(puppet)
    assert said(puppet)[-4:] == [
        "Let's make 10 first.",
        "We start with 8.",
        "8 plus 2 makes 10.",
        "What is 10 plus 3?",
    ]
    puppet.wait(30)
    assert len(look(puppet).slate.loose_coins) == 13
    miss(puppet)
    assert puppet.ways_on() == ["answer-13"]
    assert len(look(puppet).slate.loose_coins) == 13


def test_every_hint_and_every_trial_fits_on_the_slate(asked):
    puppet = asked(EIGHT_AND_FIVE)
    cues, problems = puppet.app.director.scene.cues, every_problem()
    trials = {
        (p.trial(given), p.unit) for p in problems if not p.two_way for given in p.wrong_answers
    }
    hinted = [
        (HintSlate(cues, hint), max(step.sum.after for step in hint.steps) // hint.unit)
        for hint in {p.hint for p in problems}
        if hint.steps
    ]
    tried = [(TrialSlate(cues, *trial), max(trial[0]) // trial[1]) for trial in trials]
    for slate, pieces in hinted + tried:
        assert slate.pitch >= 38
        assert slate.place(max(0, pieces - 1))[1] + slate.pitch / 2 <= BOTTOM


def test_an_empty_box_has_a_hint_too(asked):
    puppet = asked(problem_of("glance_5", "QuickLook 0+0"))
    puppet.tap("hint")
    puppet.until(puppet.ways_on)
    assert (look(puppet).slate.writing, said(puppet)[-2]) == (["0"], "0")


def test_after_a_miss_the_speaker_repeats_the_question(asked):
    puppet = asked(EIGHT_AND_FIVE)
    miss(puppet)
    puppet.tap("repeat")
    assert said(puppet)[-1] == "What is 8 plus 5?"


def test_no_hand_points_among_the_answers_and_the_bank_never_sweats(asked):
    puppet, seen = asked(problem_of("add_5", "AddTwoCards 3+1")), set()
    for _ in range(60):
        puppet.wait(0.5)
        seen |= {mark.art for mark in look(puppet).marks}
    assert "bank/face-happy" in seen
    assert not seen & {"effects/pointer", "bank/face-worried", "bank/face-full"}


def test_a_hint_that_is_asked_for_makes_the_answer_prove_nothing(asked):
    puppet = asked(EIGHT_AND_FIVE)
    puppet.tap("hint", "answer-13")
    assert [hint["strategy"] for hint in puppet.records("hint")] == ["make_ten"]
    assert progress_of(puppet).skills["make_ten"].recent == [False]


@pytest.mark.parametrize(("touches", "counts"), [(2, True), (3, False)])
def test_coins_count_when_touched_and_an_answer_that_was_heard_does_not_count(
    asked, touches, counts
):
    puppet = asked(problem_of("add_5", "AddTwoCards 2+1"))
    puppet.tap(*["count"] * touches, "answer-3")
    assert [line for line in said(puppet) if line.isdigit()] == ["1", "2", "3"][:touches]
    assert progress_of(puppet).skills["add_5"].recent == [counts]


def test_the_frog_hops_only_after_the_answer(asked):
    puppet = asked(problem_of("make_ten", "HopAlong 9+4"))
    assert not any("13" in line for line in said(puppet))
    puppet.tap("answer-13", *["piece-frog"] * 4)
    puppet.wait(2)
    assert said(puppet)[-5:] == ["10", "11", "12", "13", "9 plus 4 makes 13."]


@pytest.mark.parametrize(
    ("pad", "line"),
    [
        (5, "There are 2 hops still to go."),
        (9, "That is too far. There are not enough hops."),
        (1, "That is the other way."),
    ],
)
def test_a_wrong_pad_is_hopped_to(asked, pad, line):
    puppet = asked(problem_of("count_on", "HopAlong 4+3"))
    puppet.tap(f"answer-{pad}")
    puppet.until(puppet.ways_on)
    assert said(puppet)[-2] == line


def test_a_quick_look_may_be_had_again(asked):
    puppet = asked(problem_of("glance_5", "QuickLook 0+4"))
    puppet.tap("peek")
    puppet.wait(1)
    assert len(look(puppet).art("places/hen-house/egg")) == 4
    puppet.tap("answer-4")
    assert progress_of(puppet).skills["glance_5"].recent == [True]


def test_eggs_can_be_taken_back_before_the_bell(asked):
    puppet = asked(problem_of("count_5", "FillTheOrder 0+2"))
    puppet.tap(*["piece-1"] * 3, "piece-back", "done")
    assert [(one["right"], one["first"]) for one in puppet.records("answered")] == [(True, True)]


def test_the_same_way_twice_is_not_another_way(asked):
    puppet = asked(problem_of("parts_5", "ShareThemOut 0+3"))
    puppet.tap(*["piece-left", "piece-right", "piece-right", "done"] * 2)
    assert said(puppet)[-1] == "That is the same as before. Move an apple across."
    puppet.tap("piece-left", "done")
    assert [one["right"] for one in puppet.records("answered")] == [False, True]
    assert [line for line in said(puppet) if "makes" in line] == [
        "1 plus 2 makes 3.",
        "2 plus 1 makes 3.",
    ]


@pytest.mark.parametrize(
    "problem", [one for one in EACH_KIND if one.built], ids=lambda p: p.question
)
def test_from_any_muddle_the_right_taps_lead_to_the_answer(asked, problem):
    for seed in range(3):
        puppet, rng = asked(problem), Random(seed)
        done = len(puppet.records("activity")) + 1
        for _ in range(18):
            puppet.until(puppet.ways_on)
            puppet.tap(rng.choice([way for way in puppet.ways_on() if way != "done"] or ["done"]))
        puppet.play_until(lambda: len(puppet.records("activity")) >= done, puppet.rightly)  # noqa: B023


def test_a_fact_that_is_sure_is_asked_without_coins_from_level_2_on(asked):
    for skill, coins in (("add_5", False), ("join_5", True)):
        family = facing(problem := problem_of(skill, "AddTwoCards 2+1"))
        family.people[Animal.SHEEP].progress.facts["2+1"] = SURE
        assert bool(look(asked(problem, family)).bank()) == coins


def test_a_habit_gets_its_own_demonstration(asked):
    family = facing(EIGHT_AND_FIVE)
    for problem in SKILLS["make_ten"].problems[:3]:
        note_first_try(family.people[Animal.SHEEP].progress, problem, problem.answer - 1)
    puppet = asked(EIGHT_AND_FIVE, family)
    puppet.tap("answer-12")
    puppet.until(puppet.ways_on)
    assert [hint["strategy"] for hint in puppet.records("hint")] == ["counts_the_start"]
    assert said(puppet)[-7:-1] == ["We start with 8.", "9", "10", "11", "12", "13"]


@pytest.mark.parametrize(("keys", "typed"), [("13", 13), ("9", 9)])
def test_digit_keys_answer(asked, keys, typed):
    puppet = asked(EIGHT_AND_FIVE)
    assert "answer-9" in puppet.targets
    for key in keys:
        puppet.press(getattr(pygame, f"K_{key}"))
        puppet.wait(0.5)
    assert progress_of(puppet).answers[-1].given == typed


def test_a_lone_1_waits_a_second_to_see_whether_it_is_10(asked):
    puppet = asked(problem_of("take_10", "DuckStory 6-5"))
    puppet.press(pygame.K_1)
    puppet.wait(0.9)
    assert not puppet.records("answered")
    puppet.wait(0.2)
    assert puppet.records("answered")[-1]["right"]


def test_a_sitting_resumes_at_the_same_problem_which_has_no_second_first_try(start, asked):
    miss(asked(EIGHT_AND_FIVE))
    puppet = start()
    puppet.tap("practice", "go", "answer-13")
    assert {one["question"] for one in puppet.records("activity")} == {EIGHT_AND_FIVE.question}
    assert [one["first"] for one in puppet.records("answered")] == [True, False]
    assert progress_of(puppet).skills["make_ten"].recent == [False]
    assert progress_of(puppet).sitting.done == 3


def test_a_finished_problem_is_saved_before_it_is_celebrated(start, asked):
    puppet = asked(EIGHT_AND_FIVE)
    miss(puppet)
    puppet.tap("answer-13")
    assert progress_of(start()).sitting.done == 3


def test_time_left_alone_is_not_time_played(asked):
    puppet = asked(EIGHT_AND_FIVE)
    puppet.wait(200)
    assert sum(puppet.family.people[Animal.SHEEP].seconds_played.values()) < 60


def test_a_child_who_is_ready_is_offered_i_can_add(start):
    family = at_level(3)
    sheep = family.people[Animal.SHEEP]
    sheep.lessons.clear()
    sheep.progress.skills["add_10"] = Record([True] * 6)
    sheep.progress.sitting = Sitting(Place.BARN, done=7)
    puppet = start(family)
    puppet.tap("practice", "go")
    puppet.play_until(lambda: puppet.scene == "question", puppet.rightly)
    puppet.tap("go")
    assert puppet.family.people[Animal.SHEEP].help is Help.I_CAN_ADD


@pytest.mark.parametrize("place", Place)
def test_tapping_without_listening_takes_half_as_long_again(place):
    quick, tapping = (
        sum(seconds_of_a_sitting(child, place, level, seed=1) for level in (1, 3))
        for child in (quick_child, tapper)
    )
    assert tapping >= 1.5 * quick
