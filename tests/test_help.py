"""Each kind of help at the table."""

import pytest

from piggy_bank.family.people import Animal, Help, Lesson
from piggy_bank.rules.cards import Special
from piggy_bank.speech import lines
from tools.harness.scenarios import SEATS, family_at, holding


@pytest.fixture
def helped(start):
    """The turn of a child who has `room` slots left in a bank of 13."""

    def begin(kind, room=6, hand=(1, 2, 3, 4, 5), lessons=tuple(Lesson)):
        family = holding(family_at(SEATS[2]), *hand, room=room)
        sheep = family.people[Animal.SHEEP]
        sheep.chosen_help, sheep.lessons = kind, set(lessons)
        puppet = start(family)
        puppet.tap("go")
        puppet.until(puppet.ways_on)
        return puppet

    return begin


def said_after_play(puppet):
    puppet.until(lambda: len(puppet.records("turn")) == 2)
    records = puppet.records("play", "say", "turn")
    kinds = [record["kind"] for record in records]
    first = kinds.index("play")
    return records[first + 1 : kinds.index("turn", first)]


def has_said(puppet, wordings):
    return any(r["text"] in [line.wording for line in wordings] for r in puppet.records("say"))


def test_coins_are_counted_on_from_the_total_with_a_beat_before_the_last(helped):
    puppet = helped(Help.COUNT_WITH_ME)
    puppet.tap("card-2")
    said = said_after_play(puppet)
    assert [line["text"] for line in said[:5]] == ["7", "8", "9", "10", "7 plus 3 makes 10."]
    nine, ten = said[2:4]
    assert ten["t"] - nine["t"] - nine["seconds"] > 0.6


def test_a_grown_up_hears_only_the_sum_and_gets_no_second_look(helped):
    puppet = helped(Help.GROWN_UP, room=2)
    puppet.tap("card-4")
    puppet.until(lambda: puppet.scene == "round_end")
    assert [r["text"] for r in puppet.records("say")[-2:]] == [
        "11 plus 5 makes 16.",
        "16 is more than 13.",
    ]
    assert not has_said(puppet, lines.SECOND_LOOK)


@pytest.mark.parametrize("kind", [Help.SHOW_ME, Help.COUNT_WITH_ME])
def test_a_needless_break_gets_one_second_look(helped, kind):
    puppet = helped(kind, room=2)
    puppet.tap("card-4")
    puppet.wait(2)
    assert has_said(puppet, lines.SECOND_LOOK)
    assert not puppet.records("play")
    puppet.tap("card-4")
    assert [record["total"] for record in puppet.records("play")] == [16]


def test_when_nothing_fits_there_is_no_second_look(helped):
    puppet = helped(Help.COUNT_WITH_ME, room=0)
    puppet.tap("card-0")
    assert has_said(puppet, lines.NOTHING_FITS)
    assert puppet.records("play")


@pytest.mark.parametrize(("kind", "bright"), [(Help.SHOW_ME, 2), (Help.COUNT_WITH_ME, 5)])
def test_only_show_me_lights_the_cards_that_fit_after_a_hesitation(helped, kind, bright):
    puppet = helped(kind, room=2)
    hand = puppet.app.director.scene.tabletop.hands.cards[0]
    assert all(card.alpha == 1 for card in hand.values())
    puppet.wait(6)
    assert [place for place, card in hand.items() if card.alpha == 1] == [*range(bright)]


def test_i_can_add_asks_for_the_total_and_counts_it_as_progress(helped):
    puppet = helped(Help.I_CAN_ADD)
    puppet.tap("card-2", "answer-10")
    assert [line["text"] for line in said_after_play(puppet)[:2]] == [
        "What is 7 plus 3?",
        "7 plus 3 makes 10.",
    ]
    assert puppet.family.people[Animal.SHEEP].progress.skills["count_on"].recent == [True]


def test_a_special_card_is_explained_the_first_time_only(helped):
    hand = Special.PIG_OUT, Special.PIG_OUT, Special.OINK_OINK, 1, 2
    puppet = helped(Help.COUNT_WITH_ME, hand=hand, lessons=[Lesson.OINK_OINK])
    explained = [r["text"] for r in puppet.records("say") if r["text"].startswith("This card")]
    assert explained == [lines.EXPLAIN[Special.PIG_OUT].wording]
    assert Lesson.PIG_OUT in puppet.family.people[Animal.SHEEP].lessons


@pytest.mark.parametrize("kind", [Help.COUNT_WITH_ME, Help.I_CAN_ADD])
def test_a_slow_double_tap_neither_skips_the_second_look_nor_answers(helped, kind):
    puppet = helped(kind, room=2)
    middle_card = puppet.targets["card-2"].center
    puppet.click(middle_card)
    puppet.wait(0.75)
    puppet.click(middle_card)
    puppet.wait(1)
    assert len(puppet.records("play")) == (kind is Help.I_CAN_ADD)
    assert not puppet.family.people[Animal.SHEEP].progress.facts
