"""Choosing who plays never changes anyone, and someone who has played nothing is not kept."""

from copy import deepcopy
from random import Random

import pytest

from piggy_bank.family.people import Age, Animal, Lesson
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.cards import Special
from tools.harness.reading import read_the_gate
from tools.harness.scenarios import SEATS, family_at, holding
from tools.harness.sight import look

CAT, RABBIT, COW, SHEEP = Animal.CAT, Animal.RABBIT, Animal.COW, Animal.SHEEP
NOT_PEOPLE = "options", "mode-add", "mode-take_away", "mode-together"


def traced_people(puppet):
    return [(one["animal"], one["age"]) for one in puppet.records("family")[-1]["people"]]


def test_a_first_start_asks_only_the_age_and_takes_three_taps(start):
    puppet = start()
    puppet.tap("go")
    puppet.until(puppet.ways_on)
    assert puppet.ways_on() == ["age-4", "age-5", "age-6", "age-7", "age-18"]
    for age in (4, 5, 6, 7):
        cake = look(puppet).within(puppet.targets[f"age-{age}"])
        assert (len(cake.art("effects/candle")), cake.writing[0][0]) == (age, str(age))
    puppet.tap("age-4", "go")
    puppet.until(lambda: puppet.scene == "tutorial")
    assert (puppet.family.table.seats, puppet.family.table.deck) == ((SHEEP, Pig.GENTLE), "little")
    assert puppet.records("family")[0]["people"] == []
    assert puppet.records("family")[-1]["people"] == [
        {"animal": "sheep", "age": 4, "owns": [], "savings": 0, "mastered": []}
    ]


@pytest.mark.parametrize(
    ("seats", "taps"), [((), ("go", "age-5")), (SEATS[4], ("practice", "who-sheep"))]
)
def test_the_title_does_not_flash_by_between_an_answer_and_the_next_scene(start, seats, taps):
    puppet = start(family_at(seats) if seats else None, size=(640, 360))
    puppet.tap(taps[0])
    puppet.wait(1)
    sky = puppet.picture().get_at((320, 4))
    puppet.click(puppet.targets[taps[1]].center)
    assert puppet.picture().get_at((320, 4)) == sky
    puppet.until(puppet.ways_on)
    assert puppet.scene in ("setup", "farm")
    assert puppet.picture().get_at((320, 4)) != sky


@pytest.mark.parametrize("detour", [(), ("go", "back"), ("practice", "back")])
def test_no_way_into_practice_skips_the_age(start, detour):
    puppet = start()
    puppet.tap(*detour, "practice")
    assert (puppet.scene, puppet.family.people) == ("age", {})


def test_the_chooser_shows_the_known_people_and_a_plus_and_back_leads_to_the_title(start):
    puppet = start(family_at((CAT, RABBIT, COW)))
    puppet.tap("practice")
    puppet.wait(0.5)
    assert {*puppet.targets} - {"go", "back", "repeat"} == {
        "who-cat",
        "who-rabbit",
        "who-cow",
        "new",
    }
    for who, age in ((CAT, ["6"]), (RABBIT, ["4"]), (COW, [])):
        tile = look(puppet).within(puppet.targets[f"who-{who}"])
        assert (len(tile.art(f"characters/{who}")), tile.writing) == (1, age)
    puppet.tap("back")
    puppet.wait(2)
    assert (puppet.scene, puppet.records("sitting")) == ("title", [])


@pytest.mark.parametrize("who", [CAT, RABBIT, COW])
def test_answers_go_to_whoever_was_chosen(start, who):
    puppet = start(family_at((CAT, RABBIT, COW)))
    before = deepcopy(puppet.family.people)
    puppet.tap("practice", f"who-{who}", "go")
    puppet.until(lambda: puppet.scene == "practice")
    puppet.play_until(lambda: puppet.records("answered"), puppet.rightly)
    assert [one for one in before if before[one] != puppet.family.people[one]] == [who]
    assert look(puppet).art(f"characters/{who}")


@pytest.mark.parametrize("seed", range(4))
def test_no_taps_in_the_choosers_change_anyone_who_is_known(start, seed):
    puppet, rng = start(family_at((CAT, RABBIT, COW)), size=(320, 180)), Random(seed)
    before = deepcopy(puppet.family.people)
    puppet.tap("go")
    for _ in range(150):
        puppet.until(lambda: puppet.targets)
        leaving = {"go", "home", "tutorial", *NOT_PEOPLE} if puppet.scene == "setup" else {"wear"}
        puppet.tap(rng.choice(sorted({*puppet.targets} - leaving)))
        assert {who: puppet.family.people[who] for who in before} == before
        assert {*puppet.family.people} <= {*before, *puppet.family.table.seats}
    assert "age" in [scene["name"] for scene in puppet.records("scene")]


def test_a_new_person_picks_an_unused_animal_and_is_asked_their_own_age(start):
    puppet = start(family_at((CAT, COW)))
    puppet.tap("go", "add", "new")
    puppet.wait(0.5)
    assert not {"pick-cat", "pick-cow"} & {*puppet.targets}
    puppet.tap("pick-dog", "age-4")
    assert traced_people(puppet) == [("cat", 6), ("cow", 18), ("dog", 4)]
    assert (puppet.family.table.seats, puppet.family.table.deck) == (
        (CAT, COW, Animal.DOG),
        "little",
    )


def test_someone_is_kept_only_once_they_have_played(start):
    start().tap("go", "age-6")
    puppet = start()
    assert traced_people(puppet) == []
    puppet.tap("go", "age-6", "seat-0", "new", "pick-cat", "age-4", "go", "skip")
    assert traced_people(start()) == [("cat", 4)]


def test_a_slip_in_practice_leaves_nobody_behind(start):
    puppet = start()
    puppet.tap("practice", "age-18", "go", "who", "new", "pick-cat", "age-4")
    assert traced_people(puppet) == [("cat", 4)]
    assert (puppet.family.table.seats, puppet.family.table.deck) == ((CAT, Pig.GENTLE), "little")


def test_an_age_corrected_during_a_game_changes_the_next_games_deck(start):
    family = holding(
        family_at(SEATS[2], "fives"), Special.PIG_OUT, 5, 5, 20, 20, room=1, gold=(1, 4)
    )
    family.people[SHEEP].age = Age.SEVEN_UP
    puppet = start(family)
    puppet.tap(*read_the_gate(puppet), "tab-children", "age-4", "go", "go", "card-4", "card-4")
    puppet.play_until(lambda: puppet.records("game"), min)
    assert puppet.records("game")[-1]["deck"] == "little"


def test_removing_the_youngest_or_the_only_child_changes_the_deck(start):
    family = family_at((CAT, Pig.GENTLE), "fives")
    family.people[CAT].age = Age.SEVEN_UP
    family.people |= family_at((RABBIT, Pig.GENTLE)).people
    puppet = start(family)
    puppet.tap(*read_the_gate(puppet), "tab-children", "child-cat", "remove", "remove-yes")
    assert (puppet.family.table.seats, puppet.family.table.deck) == ((RABBIT, Pig.GENTLE), "little")


def test_a_guided_round_watched_from_the_corner_is_not_the_childs(start):
    family = family_at(SEATS[2])
    family.people[SHEEP].lessons.clear()
    puppet = start(family)
    puppet.tap(*read_the_gate(puppet), "tab-how-to-play", "tutorial")
    puppet.play_until(lambda: puppet.scene == "title", min)
    assert Lesson.GUIDED_ROUND not in puppet.family.people[SHEEP].lessons


def test_a_total_at_the_table_is_credited_to_whoever_gave_it(start):
    family = holding(family_at((CAT, RABBIT)), 1, 2, 3, 4, 5, room=6)
    family.people = dict(reversed(family.people.items()))
    puppet = start(family)
    puppet.tap("go", "card-2", "answer-10")
    assert [puppet.family.people[who].progress.facts for who in (CAT, RABBIT)] == [{"7+3": 1}, {}]
