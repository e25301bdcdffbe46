"""What is drawn, what is said, the rules' state and the answer recorded all agree."""

from random import Random

import pytest

from piggy_bank.family.people import Animal
from piggy_bank.practice.levels import LEVELS, Activity
from tests.witness.watch import Witness
from tools.harness.scenarios import SEATS, family_at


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
    witness = Witness(puppet)
    witness.play_until(lambda: puppet.scene == "table", min)
    assert (witness.checked["person's turn"], witness.checked["addition"]) == (2, 4)


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.aim)
def test_a_sitting_asks_what_it_shows_and_records_what_was_tapped(start, level):
    family = family_at(SEATS[2])
    family.person(Animal.SHEEP).progress.set_level(level.number)
    puppet, rng, firsts = start(family), Random(level.number), {}
    progress, witness = puppet.family.person(Animal.SHEEP).progress, Witness(puppet)

    def pick(ways):
        way, problems = rng.choice(ways), puppet.records("activity")
        if way != "step" and len(problems) not in firsts:
            answer = problems[-1]["answer"]
            name = ("yes" if answer else "no") if isinstance(answer, bool) else answer
            firsts[len(problems)] = way == f"answer-{name}"
        elif way != "step":
            assert ([*progress.runs.values()][-1] > 0) == firsts[len(problems)]
        return way

    puppet.tap("practice")
    witness.play_until(lambda: "go" in puppet.targets, pick)
    assert False in firsts.values()
    assert {drill.activity for drill in level.drills} & set(witness.checked) >= {Activity.ADD}
