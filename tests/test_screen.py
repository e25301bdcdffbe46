"""What is drawn, what is said, the rules' state and the answer recorded all agree."""

from random import Random

import pytest

from piggy_bank.family.people import Animal
from piggy_bank.practice.places import Place
from piggy_bank.practice.progress import Sitting
from piggy_bank.speech.language import Language
from tests.witness.watch import Witness
from tools.harness.scenarios import SEATS, at_level, facing, family_at, sample_problems

RECORDED = {recording.text for recording in Language("en").index.values()}


@pytest.mark.parametrize(("players", "deck"), [(2, "little"), (3, "classic"), (4, "fives")])
def test_a_game_shows_and_says_what_the_rules_hold(start, players, deck):
    puppet = start(family_at(SEATS[players], deck, coins=2))
    witness = Witness(puppet)
    witness.play_until(lambda: witness.checked["winner"], Random(players).choice)
    met = {"person's turn", "pig's turn", "addition", "more_than", "bank_holds", "start", "gold"}
    assert met <= set(witness.checked)
    assert ("question" in witness.checked) == (players == 4)


def test_the_guided_round_shows_and_says_what_the_rules_hold(start):
    puppet = start()
    puppet.tap("go", "age-5")
    witness = Witness(puppet)
    witness.play_until(lambda: puppet.scene == "table", min)
    assert (witness.checked["person's turn"], witness.checked["addition"]) == (2, 4)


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
