"""What Take Away and Together do at the table that the adding game does not, and what all share."""

import re
from itertools import product

import pytest

from piggy_bank.family.people import Animal, Help, Lesson
from piggy_bank.family.seats import OpenQuestion
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.cards import Special
from piggy_bank.rules.game import IllegalMoveError
from piggy_bank.rules.modes import Mode
from piggy_bank.rules.moves import play, swap
from piggy_bank.speech import games
from tests.witness import table
from tools.harness.scenarios import SEATS, family_at, holding, in_a_team
from tools.harness.sight import look

ADDER = Animal.CAT, Pig.GENTLE
TOTAL = re.compile(r"(makes|leaves) \d")


def said(puppet):
    return [record["text"] for record in puppet.records("say")]


def at_the_table(start, family):
    puppet = start(family)
    puppet.tap("go")
    puppet.until(puppet.ways_on)
    return puppet


def facing(mode, *hand, room, seats=SEATS[2]):
    return holding(family_at(seats, mode=mode), *hand, room=room)


def frames_until(puppet, goal):
    """What is seen four times a second."""
    sights = []
    while not goal():
        puppet.wait(0.25)
        sights.append(look(puppet))
    return sights


# Setup and the guided rounds


def test_setup_names_each_game_and_remembers_the_choice(start):
    puppet = start(family_at(SEATS[2]))
    puppet.tap("go", "mode-together", "mode-take_away")
    assert said(puppet)[-2:] == [games.ABOUT[m].wording for m in (Mode.TOGETHER, Mode.TAKE_AWAY)]
    assert not [name for name in puppet.targets if name.startswith(("deck-", "gold-"))]
    puppet = start()
    puppet.tap("go", "options", "deck-fives", "go", "go")
    puppet.until(lambda: puppet.records("game"))
    [game] = puppet.records("game")
    assert (game["mode"], game["deck"]) == ("take_away", "fives")


@pytest.mark.parametrize(("mode", "first"), [*product(Mode, range(3))])
def test_a_guided_round_offers_a_choice_and_tells_how_to_win_within_a_minute(start, mode, first):
    """In Spanish, which is the slower, and with a wrong card at the second choice."""
    family = family_at(SEATS[2], mode=mode)
    family.settings.language, family.people[Animal.SHEEP].lessons = "es", set()
    puppet = start(family)
    puppet.tap("go", "go", f"card-{first}")
    puppet.until(puppet.ways_on)
    assert len(puppet.ways_on()) == 5
    puppet.tap("card-3")
    puppet.until(puppet.ways_on)
    assert "card-3" not in puppet.ways_on()
    puppet.play_until(lambda: puppet.scene == "table", min)
    tutorial, begun = puppet.records("scene")[-2:]
    assert begun["t"] - tutorial["t"] < 60
    assert puppet.context.soundtrack.language.text(games.HOW_TO_WIN[mode][-1]) in said(puppet)
    assert len(puppet.family.people[Animal.SHEEP].lessons) == 1


def test_each_game_has_its_own_guided_round_once(start):
    family = family_at(SEATS[2], mode=Mode.TOGETHER)
    family.people[Animal.SHEEP].lessons = {Lesson.GUIDED_ROUND}
    puppet = start(family)
    puppet.tap("go", "go", "skip", "pause", "home", "new-game", "answer-yes", "go")
    puppet.until(lambda: len(puppet.records("game")) == 2)
    assert [scene["name"] for scene in puppet.records("scene")].count("tutorial") == 1


# Take Away


def test_coins_are_counted_back_as_they_leave(start):
    puppet = at_the_table(start, facing(Mode.TAKE_AWAY, 1, 2, 3, 4, 5, room=7))
    before = len(said(puppet))
    puppet.tap("card-2")
    for left in (7, 6, 5, 4):
        puppet.until(lambda: said(puppet)[-1] == str(left))  # noqa: B023 (called at once)
        assert look(puppet).bank().inside in (left, left - 1)
    puppet.until(lambda: len(puppet.records("turn")) == 2)
    assert said(puppet)[before:][:5] == ["7", "6", "5", "4", "7 take away 3 leaves 4."]


def test_asking_for_too_many_is_no_question_and_lets_out_a_moth(start):
    puppet = at_the_table(start, facing(Mode.TAKE_AWAY, 1, 2, 3, 4, 5, room=2, seats=ADDER))
    puppet.tap("card-3")
    sights = frames_until(puppet, lambda: puppet.records("deal"))
    assert puppet.records("play")[0]["total"] == -2
    assert "4 is more than 2." in said(puppet)
    assert {sight.sign for sight in sights} == {"2 − 4", "4 > 2", "0"}
    assert any(sight.art("effects/moth") for sight in sights)
    assert not puppet.records("problem")


def test_a_total_given_in_take_away_counts_towards_taking_away(start):
    puppet = at_the_table(start, facing(Mode.TAKE_AWAY, 1, 2, 3, 4, 5, room=7, seats=ADDER))
    puppet.tap("card-2", "answer-4")
    assert "7 take away 3 leaves how many?" in said(puppet)
    assert puppet.family.people[Animal.CAT].progress.skills["take_10"].recent == [True]


# Together


def test_with_nothing_that_fits_a_card_is_swapped_and_no_bank_breaks(start):
    family = facing(Mode.TOGETHER, 3, 4, 4, 5, 5, room=2)
    game = family.match.game
    with pytest.raises(IllegalMoveError):
        play(game, 0)
    puppet = at_the_table(start, family)
    puppet.tap("card-1")
    puppet.until(lambda: len(puppet.records("turn")) == 2)
    [swapped] = puppet.records("swap")
    assert (swapped["seat"], swapped["card"], swapped["drew"]) == (0, 4, game.stock[0])
    assert look(puppet).bank().inside == game.total


@pytest.mark.parametrize("mode", Mode)
def test_no_card_is_swapped_while_one_fits(mode):
    with pytest.raises(IllegalMoveError):
        swap(facing(mode, 1, 2, 3, 4, 5, room=2).match.game, 4)


def test_show_me_lights_the_card_that_fills_the_bank(start):
    puppet = at_the_table(start, in_a_team((Animal.RABBIT, Pig.GENTLE)))
    puppet.wait(8)
    assert [card.face for card in look(puppet).cards if card.scale == card.alpha == 1] == [2]


def test_the_gap_counts_as_a_missing_part_and_the_total_is_then_not_asked(start):
    family = in_a_team(ADDER)
    family.match.question = OpenQuestion(0, about_the_gap=True)
    puppet = at_the_table(start, family)
    puppet.tap("answer-2", "card-1")
    puppet.until(lambda: puppet.records("score"))
    [answer] = puppet.family.people[Animal.CAT].progress.answers
    assert (answer.missing_part, answer.given, len(puppet.records("problem"))) == (True, 2, 1)


@pytest.mark.parametrize(("card", "winner"), [("card-1", "team"), ("card-4", "magpie")])
def test_either_ending_pays_the_child_and_offers_another_game(start, card, winner):
    puppet = at_the_table(start, in_a_team(SEATS[2], team=4, magpie=2))
    puppet.play_until(lambda: puppet.scene == "winner", lambda ways: card)
    puppet.until(puppet.ways_on)
    assert puppet.records("win")[0]["seat"] == winner
    assert games.WINS[winner].wording in said(puppet)
    table.check_winner(look(puppet), puppet)
    sheep = puppet.family.people[Animal.SHEEP]
    assert (sheep.belongings.savings, sheep.rival) == (8, None)
    puppet.tap("go")
    puppet.until(lambda: puppet.records("game"))
    assert puppet.records("game")[0]["mode"] == "together"


# All three


@pytest.mark.parametrize("mode", Mode)
def test_an_exact_card_gets_a_show_and_in_together_the_best(start, mode):
    puppet = at_the_table(start, facing(mode, 1, 2, 3, 4, 5, room=2))
    puppet.tap("card-1")
    sights = frames_until(puppet, lambda: puppet.records("score") or puppet.records("turn")[1:])
    assert any(sight.art("effects/rainbow") for sight in sights)
    assert any(sight.art("effects/confetti-0") for sight in sights) == (mode is Mode.TOGETHER)


@pytest.mark.parametrize("missed", [False, True])
@pytest.mark.parametrize(("mode", "room"), [*product(Mode, [6]), (Mode.ADD, 2), (Mode.TOGETHER, 3)])
def test_a_game_closed_at_a_question_asks_it_again(start, mode, room, missed):
    puppet = at_the_table(start, facing(mode, 1, 2, 3, 4, 5, room=room, seats=ADDER))
    puppet.tap("card-2")
    puppet.until(puppet.ways_on)
    question, heard = said(puppet)[-1], len(said(puppet))
    if missed:
        puppet.tap(puppet.wrongly(puppet.ways_on()))
    puppet = start()
    puppet.tap("go")
    puppet.until(puppet.ways_on)
    puppet.wait(0.5)
    assert said(puppet)[-1] == question
    assert not [line for line in said(puppet)[heard:] if TOTAL.search(line)]
    assert table.check_question(look(puppet), puppet) == "question"
    puppet.tap(puppet.rightly(puppet.ways_on()))
    puppet.until(lambda: TOTAL.search(said(puppet)[-1]))
    assert [*puppet.family.people[Animal.CAT].progress.facts.values()] == [int(not missed)]
    assert start().family.match.question is None


def test_explaining_a_special_card_dims_no_other(start):
    family = facing(Mode.ADD, Special.OINK_OINK, 1, 2, 3, 4, room=6)
    sheep = family.people[Animal.SHEEP]
    sheep.lessons, sheep.chosen_help = {Lesson.GUIDED_ROUND}, Help.SHOW_ME
    puppet = start(family)
    puppet.tap("go")
    sights = frames_until(puppet, lambda: puppet.scene == "table" and puppet.ways_on())
    assert games.KEEP_IT.wording in said(puppet)
    assert {card.alpha for sight in sights for card in sight.cards} == {1}


def test_a_tie_among_pigs_is_played_out_with_cards(start):
    family = family_at((Animal.SHEEP, *Pig))
    puppet = start(holding(family, 5, 5, 4, 4, 3, room=2, gold=(1, 3, 3, 1)))
    puppet.tap("go", "card-0")
    puppet.until(lambda: puppet.records("deal"))
    sights = frames_until(puppet, lambda: puppet.records("break")[1:])
    on_the_pile = {card.face for sight in sights for card in sight.within(table.PILE).cards}
    assert {play["card"] for play in puppet.records("play")[1:]} <= on_the_pile


def test_the_speaker_only_ever_repeats(start):
    puppet = at_the_table(start, facing(Mode.ADD, 1, 2, 3, 4, 5, room=6))
    puppet.tap("pause")
    puppet.until(lambda: "sound" in puppet.targets)
    assert not look(puppet).art("icons/speaker")
    assert look(puppet).art("icons/sound-on")
