"""Practice, through the real scene."""

import pytest

from piggy_bank.family.people import Animal, Help
from piggy_bank.family.prizes import Prize
from piggy_bank.practice.levels import LEVELS
from piggy_bank.speech import lines
from piggy_bank.speech.language import Language
from tools.harness.scenarios import SEATS, family_at
from tools.harness.sight import look


def at_level(level):
    family = family_at(SEATS[2])
    family.person(Animal.SHEEP).progress.set_level(level)
    return family


def answering(puppet, right):
    def pick(ways):
        answer = puppet.records("activity")[-1]["answer"]
        name = ("yes" if answer else "no") if isinstance(answer, bool) else answer
        return next((way for way in ways if (way == f"answer-{name}") == right), ways[0])

    return pick


def sit(puppet, right):
    puppet.play_until(lambda: "go" in puppet.targets, answering(puppet, right))


def test_level_and_prize_are_there_after_a_restart(start):
    puppet = start()
    puppet.tap("practice", "go")
    sit(puppet, right=True)
    sheep = puppet.family.person(Animal.SHEEP)
    assert len(puppet.records("activity")) == 8
    assert sheep.wearing is Prize.PARTY_HAT
    assert sheep.progress.level is not None
    assert start().family.person(Animal.SHEEP) == sheep


@pytest.mark.parametrize("level", [level.number for level in LEVELS])
def test_a_child_who_always_misses_is_led_to_every_answer_in_three_steps(start, level):
    puppet = start(at_level(level))
    puppet.tap("practice")
    sit(puppet, right=False)
    said = [record["text"] for record in puppet.records("say")]
    steps = {
        line.wording: step
        for step, wordings in enumerate((lines.TRY_AGAIN, lines.LETS_COUNT, lines.HERE_IT_IS))
        for line in wordings
    }
    assert [steps[text] for text in said if text in steps] == [0, 1, 2] * 8
    assert set(said) <= {recording.text for recording in Language("en").index.values()}
    assert puppet.family.person(Animal.SHEEP).progress.level <= level


def test_with_several_children_it_asks_who_is_there(start):
    puppet = start(family_at(SEATS[4]))
    puppet.tap("practice", "pick-rabbit", "go")
    sit(puppet, right=True)
    assert [len(puppet.family.person(who).prizes) for who in (Animal.RABBIT, Animal.CAT)] == [2, 1]


def test_a_child_who_is_ready_is_offered_i_can_add(start):
    family = at_level(5)
    family.person(Animal.SHEEP).lessons.clear()
    puppet = start(family)
    puppet.tap("practice")
    puppet.play_until(lambda: puppet.scene == "question", answering(puppet, right=True))
    puppet.tap("go")
    assert puppet.family.person(Animal.SHEEP).help is Help.I_CAN_ADD


def test_a_first_sitting_asks_who_is_there_and_that_child_takes_the_first_seat(start):
    puppet = start()
    puppet.tap("practice", "pick-cat", "age-4", "go")
    puppet.until(lambda: puppet.records("problem") or "step" in puppet.targets)
    assert [*puppet.family.people] == [Animal.CAT]
    assert (puppet.family.table.seats[0], puppet.family.table.deck) == (Animal.CAT, "little")


def test_a_sitting_that_is_left_carries_on_along_its_path(start):
    puppet = start(at_level(3))
    puppet.tap("practice")
    puppet.play_until(lambda: len(puppet.records("activity")) == 6, answering(puppet, right=True))
    puppet = start()
    puppet.tap("practice")
    sit(puppet, right=True)
    assert len(puppet.records("activity")) == 6 + 3


def test_the_board_keeps_nothing_of_the_problem_before(start):
    puppet = start(at_level(3))
    puppet.tap("practice")
    puppet.play_until(lambda: "answer-yes" in puppet.targets, answering(puppet, right=True))
    assert [term.isdigit() or term for term in look(puppet).sign.split()] == [True, "+", True]
