"""What is drawn, what is said, the rules' state and the answer recorded all agree."""

from random import Random

import pytest

from piggy_bank.family.people import Animal
from piggy_bank.pigs.characters import Pig
from piggy_bank.practice.places import Place
from piggy_bank.practice.progress import Sitting
from piggy_bank.rules.modes import Mode
from piggy_bank.speech.language import Language
from tests.witness.watch import Witness
from tools.harness.referee import Referee
from tools.harness.scenarios import SEATS, at_level, facing, family_at, sample_problems
from tools.harness.sight import look

RECORDED = {recording.text for recording in Language("en").index.values()}


MET = {
    Mode.ADD: {"addition", "more_than", "start", "gold"},
    Mode.TAKE_AWAY: {"subtraction", "more_than", "gold"},
    Mode.TOGETHER: {"addition"},
}


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(("players", "deck"), [(2, "little"), (3, "classic"), (4, "fives")])
def test_a_game_shows_and_says_what_the_rules_hold(start, players, deck, mode):
    puppet = start(family_at(SEATS[players], deck, 2, mode))
    witness = Witness(puppet)
    witness.play_until(lambda: witness.checked["winner"], Random(players).choice)
    assert {"person's turn", "pig's turn", "bank_holds", *MET[mode]} <= set(witness.checked)
    assert ("question" in witness.checked) == (players == 4)
    assert_all_have_clips(puppet)
    Referee().follow(puppet.records())


def test_a_helping_pig_tells_the_truth_and_keeps_a_questions_answer_to_itself(start):
    puppet = start(family_at((Animal.CAT, Pig.STEADY), "little", mode=Mode.TOGETHER))
    witness = Witness(puppet)
    witness.play_until(lambda: witness.checked["left_room"] * witness.checked["room_for"], min)
    assert witness.checked["gap"]


@pytest.mark.parametrize("mode", [Mode.ADD, Mode.TAKE_AWAY])
def test_a_pig_that_thinks_aloud_tells_the_truth(start, mode):
    puppet = start(family_at(SEATS[2], "little", 8, mode))
    witness = Witness(puppet)
    witness.play_until(lambda: witness.checked["thinking_aloud"] > 1, Random(1).choice)
    assert not puppet.records("win")


@pytest.mark.parametrize("mode", Mode)
def test_a_guided_round_shows_and_says_what_the_rules_hold(start, mode):
    puppet = start()
    puppet.tap("go", "age-5", f"mode-{mode}")
    witness = Witness(puppet)
    witness.play_until(lambda: puppet.scene == "table", min)
    assert witness.checked["person's turn"] >= 2
    assert witness.checked["subtraction" if mode is Mode.TAKE_AWAY else "addition"] >= 3
    assert_all_have_clips(puppet)


@pytest.mark.parametrize("problem", sample_problems(), ids=lambda p: f"{p.skill} {p.question}")
def test_a_problem_asks_what_it_shows_and_records_what_was_tapped(start, problem):
    """Missed until the way is lit, so that the trial and the hint are looked over too."""
    puppet = start(facing(problem))
    progress, witness = puppet.family.people[Animal.SHEEP].progress, Witness(puppet)
    puppet.tap("practice", "go")
    witness.play_until(lambda: len(puppet.records("activity")) == 2, puppet.wrongly)
    assert witness.checked[problem.name] == 1
    tries = [(one["right"], one["first"]) for one in puppet.records("answered")]
    misses = 1 if problem.two_way else 3
    assert tries == [(False, True), *[(False, False)] * (misses - 1), (True, False)]
    assert progress.record_of(problem.skill).recent == [False] * problem.proves
    assert len(puppet.records("hint")) == (not problem.two_way)
    assert_all_have_clips(puppet)


@pytest.mark.parametrize("place", Place)
@pytest.mark.parametrize("level", [1, 3, 6])
def test_a_sitting_answered_rightly_is_recorded_as_right(start, place, level):
    family = at_level(level)
    family.people[Animal.SHEEP].progress.sitting = Sitting(place)
    puppet = start(family, seed=level)
    progress, witness = puppet.family.people[Animal.SHEEP].progress, Witness(puppet)
    puppet.tap("practice", "go")
    witness.play_until(lambda: len(puppet.records("answered")) == 8, puppet.rightly)
    assert (
        sum(witness.checked[name] for name in {r["name"] for r in puppet.records("activity")}) >= 8
    )
    assert all(one["right"] and one["first"] for one in puppet.records("answered"))
    assert all(all(record.recent) for record in progress.skills.values())
    assert_all_have_clips(puppet)


def assert_all_have_clips(puppet):
    assert {record["text"] for record in puppet.records("say")} <= RECORDED


def test_two_cards_that_are_added_become_one_that_shows_their_total(start):
    problem = next(one for one in sample_problems() if one.name == "add_two_cards")
    puppet = start(facing(problem))
    puppet.tap("practice", "go")
    puppet.until(lambda: puppet.scene == "practice" and puppet.ways_on())
    first, second = (card.face for card in look(puppet).cards)
    puppet.tap(puppet.rightly(puppet.ways_on()))
    puppet.until(lambda: len(look(puppet).cards) == 1, seconds=3)
    assert look(puppet).cards[0].face == first + second
