"""Whole games through the real scenes, judged by what the trace says was shown and spoken."""

import re
from itertools import pairwise
from random import Random

import pytest

from piggy_bank.family.people import Age, Animal, Lesson
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.cards import Special
from piggy_bank.speech.language import Language
from tools.harness.scenarios import SEATS, family_at, holding
from tools.harness.sight import look

HAND = Special.OINK_OINK, Special.PIG_OUT, 1, 4, 5


def said(puppet):
    return [record["text"] for record in puppet.records("say")]


def scenes(puppet):
    return [record["name"] for record in puppet.records("scene")]


@pytest.mark.parametrize(
    ("players", "deck", "language"), [(2, "little", "en"), (3, "classic", "es"), (4, "fives", "en")]
)
def test_every_total_is_said_whole_however_much_a_child_taps(start, players, deck, language):
    family = family_at(SEATS[players], deck, coins=2)
    family.settings.language = language
    puppet, rng = start(family), Random(players)
    puppet.on_frame = lambda: rng.random() < 0.05 and puppet.click((640, 330))
    puppet.tap("go")
    puppet.play_until(lambda: puppet.scene == "winner", rng.choice)

    recorded = {recording.text for recording in Language(language).index.values()}
    assert set(said(puppet)) <= recorded
    records = puppet.records("play", "say", "win")
    moves = [index for index, record in enumerate(records) if record["kind"] != "say"]
    assert len(moves) > 8
    for first, last in pairwise(moves):
        total = re.compile(rf"\D{records[first]['total']}[.!]")
        assert any(
            total.search(line["text"]) and after["t"] >= line["t"] + line["seconds"]
            for line, after in pairwise(records[first + 1 : last + 1])
        ), records[first]


def test_two_taps_lead_from_launch_to_the_deal(start):
    puppet = start(family_at(SEATS[2]))
    puppet.tap("go", "go")
    puppet.until(lambda: puppet.records("deal"))
    assert scenes(puppet) == ["title", "setup", "table"]


def test_a_first_game_opens_with_a_short_guided_round_that_writes_no_game_records(start):
    puppet = start()
    puppet.tap("go", "age-5", "go")
    puppet.play_until(lambda: puppet.family.match, min)
    puppet.until(lambda: puppet.scene == "table")
    tutorial, table = puppet.records("scene")[-2:]
    assert tutorial["name"] == "tutorial"
    assert table["t"] - tutorial["t"] < 60
    assert "9 is more than 7." in said(puppet)
    assert not puppet.records("play", "break")
    assert puppet.family.match.table.seats == (Animal.SHEEP, Pig.GENTLE)


def test_the_guided_round_can_be_skipped_and_replayed(start):
    puppet = start()
    puppet.tap("go", "age-5", "go", "skip")
    puppet.until(lambda: puppet.scene == "table")
    puppet.tap("pause", "home", "new-game", "answer-yes", "tutorial")
    puppet.until(lambda: puppet.scene == "tutorial")
    assert Lesson.GUIDED_ROUND in puppet.family.people[Animal.SHEEP].lessons


def test_new_game_asks_first_and_no_keeps_the_old_one(start):
    puppet = start(holding(family_at(SEATS[2]), *HAND, room=2))
    game = puppet.family.match.game
    puppet.tap("new-game", "go", "go")
    puppet.until(puppet.ways_on)
    assert (puppet.scene, puppet.family.match.game) == ("table", game)


def test_a_break_gives_its_reason_and_a_lost_game_still_earns_coins(start):
    puppet = start(holding(family_at(SEATS[2]), *HAND, room=2, gold=(1, 3)))
    puppet.tap("go", "card-4", "card-4")
    puppet.until(lambda: puppet.scene == "winner" and puppet.ways_on())
    words = said(puppet)
    for line in ("16 is more than 13.", "Sheep pays a gold coin.", "Penny wins the game!"):
        assert line in words
    count = words.index("3 gold coins.")
    assert words[count - 2 : count] == ["1", "2"]
    assert puppet.family.people[Animal.SHEEP].belongings.savings == 8
    assert puppet.family.match is None
    puppet.tap("go")
    puppet.until(lambda: puppet.records("deal"))


def test_a_tie_among_pigs_is_explained_and_settled_in_seconds(start):
    puppet = start(holding(family_at((Animal.SHEEP, *Pig)), *HAND, room=2, gold=(1, 3, 3, 1)))
    puppet.tap("go", "card-4", "card-4")
    puppet.until(lambda: puppet.scene == "winner")
    tie = next(record for record in puppet.records("say") if "tie" in record["text"])
    breaks = puppet.records("break")
    assert puppet.records("win")[0]["t"] - tie["t"] - tie["seconds"] < 5 * (len(breaks) - 1)
    assert breaks[-1]["coins"].count(3) == 1


def test_a_tie_with_a_person_in_it_is_played_on(start):
    family = family_at((Animal.SHEEP, Animal.COW, Pig.GENTLE))
    puppet = start(holding(family, *HAND, room=2, gold=(1, 2, 2)))
    puppet.tap("go", "card-4", "card-4")
    puppet.until(puppet.ways_on)
    assert puppet.records("deal")[0]["hands"][0] == []
    assert any("tie" in line for line in said(puppet))
    assert "Cow's turn." in said(puppet)[-3:]


def test_after_three_wins_the_next_pig_asks_to_play(start):
    family = holding(family_at(SEATS[2]), *HAND, room=2, gold=(4, 1))
    sheep = family.people[Animal.SHEEP]
    sheep.rival, sheep.wins_in_a_row = Pig.GENTLE, 2
    puppet = start(family)
    puppet.tap("go", "card-1")
    puppet.play_until(lambda: puppet.scene == "question", min)
    puppet.tap("go", "go")
    assert puppet.family.match.table.seats == (Animal.SHEEP, Pig.STEADY)


def test_setup_names_each_choice_and_suggests_the_deck_for_the_youngest(start):
    puppet = start()
    puppet.tap("go", "age-5", "options", "gold-8", "go", "add", "new", "pick-cat", "age-4")
    table = puppet.family.table
    assert table.seats == (Animal.SHEEP, Pig.GENTLE, Animal.CAT)
    assert (table.deck, table.coins) == ("little", 6)
    assert puppet.family.people[Animal.CAT].age is Age.FOUR
    assert {"8 gold coins each.", "This is Cat."} <= set(said(puppet))


def test_browsing_the_picker_remembers_nobody_and_the_last_person_cannot_become_a_pig(start):
    puppet = start()
    puppet.tap("go", "age-5", "seat-0", "new", "pick-dog", "back")
    puppet.wait(0.5)
    assert not {"pick-steady", "remove"} & puppet.targets.keys()
    puppet.tap("back")
    assert [*puppet.family.people] == [Animal.SHEEP]


def test_a_waiting_screen_reminds_twice_and_then_keeps_quiet(start):
    puppet = start()
    puppet.wait(90)
    prompts = [record for record in puppet.records("say") if "green button" in record["text"]]
    assert len(prompts) == 3
    assert prompts[-1]["t"] + prompts[-1]["seconds"] < 30


def test_a_game_carried_on_says_where_it_stands_and_goes_the_same_way(start):
    def plays_after(restarts):
        puppet = start(holding(family_at(SEATS[2]), 1, 1, 2, 2, 3, room=11))
        earlier = len(puppet.records("play"))
        puppet.tap("go", "card-2")
        puppet.wait(0.2)
        if restarts:
            puppet = start()
            puppet.tap("go")
            puppet.until(lambda: said(puppet)[-2:] == ["This bank holds 13.", "2 plus 2 makes 4."])
        puppet.play_until(lambda: puppet.scene == "round_end", min)
        return [(play["seat"], play["card"]) for play in puppet.records("play")[earlier:]]

    assert plays_after(restarts=True) == plays_after(restarts=False)


def test_a_caption_shows_each_line_while_it_is_said(start):
    family = family_at(SEATS[2])
    family.settings.captions = True
    puppet, shown = start(family), set()
    puppet.tap("go", "go")
    while len(shown) < 4:
        puppet.wait(0.3)
        if line := puppet.app.director.scene.voice.saying:
            puppet.frame()
            assert (
                line is not puppet.app.director.scene.voice.saying
                or line.text in look(puppet).writing
            )
            shown.add(line.text)
