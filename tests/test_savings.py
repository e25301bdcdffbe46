"""Coins, things and the stall's shelf, with no screen."""

import json
from itertools import islice
from pathlib import Path

import pytest

from piggy_bank import ASSETS
from piggy_bank.family.people import Age, Animal
from piggy_bank.family.stall import stock
from piggy_bank.family.things import CLOTHES, THINGS
from piggy_bank.practice.levels import largest_number
from piggy_bank.practice.skills import SKILLS
from piggy_bank.scenes.farm.plan import BEDS, SPOTS
from piggy_bank.speech import farm
from piggy_bank.storage.codec import RefusedError, decode, encode
from tests.saves import SAMPLE, sample
from tools.harness.farm_tours import with_savings
from tools.measure.month import TASTES, month, visits


def test_every_thing_has_a_name_a_picture_and_somewhere_to_be():
    def drawn(folder):
        return {path.stem for path in Path(ASSETS, "art", folder).iterdir()}

    clothes = {thing.id for thing in CLOTHES}
    additions = {f"{thing.id}-on" for thing in THINGS.values() if thing.adds_to}
    assert len(THINGS) >= 64
    assert farm.NAME_OF.keys() == THINGS.keys()
    assert (drawn("prizes"), drawn("things")) == (clothes, THINGS.keys() - clothes | additions)
    assert {thing.spot for thing in THINGS.values()} == {None, *SPOTS}
    assert all((ASSETS / "sounds" / f"{spot.sound}.ogg").exists() for spot in SPOTS.values())


def test_every_skill_has_words_and_one_flower_where_it_is_practised():
    planted = [(skill, place) for place, bed in BEDS.items() for skill in bed.skills]
    assert sorted(skill for skill, _ in planted) == sorted(SKILLS) == sorted(farm.MASTERED)
    assert all(place in SKILLS[skill].by_place for skill, place in planted)


@pytest.mark.parametrize("taste", TASTES)
@pytest.mark.parametrize("age", [4, 6])
def test_seven_visits_in_ten_bring_something_new_for_a_month(age, taste):
    share, last_day = month(age, taste, seed=0)
    assert share >= 0.7
    assert last_day > 30


@pytest.mark.parametrize("age", [4, 7])
def test_the_shelf_withdraws_nothing_raises_no_price_and_keeps_to_the_childs_numbers(age):
    before, spent = {}, 0
    for number, (_, bought, family) in enumerate(islice(visits(age), 100), start=1):
        [child] = family.children
        own = child.belongings
        spent += own.shelf[bought] if bought else 0
        assert own.savings == 8 * number - spent >= 0
        shelf = stock(child)
        assert all(shelf[one] <= price for one, price in before.items() if one != bought)
        assert max(shelf.values(), default=0) <= largest_number(child.progress, age)
        assert not shelf.keys() & own.owns.keys()
        assert len(shelf) == 3 or len(own.owns) > len(THINGS) - 6
        assert decode(encode(family)) == family
        before = shelf
    assert own.has_everything


def test_prices_fall_when_an_age_is_corrected_downwards():
    [child] = with_savings(0, age=7).children
    older = stock(child)
    child.age = Age.FOUR
    assert max(older.values()) > 5 >= max(stock(child).values())
    assert [*stock(child)] == [*older]


def test_a_format_1_child_keeps_every_prize_and_is_never_sold_one_again():
    for who, old in json.loads(SAMPLE)["people"].items():
        child = sample().people[who]
        assert [*child.belongings.owns] == old["prizes"]
        assert child.belongings.savings == 10 + old.get("steps", 0)
        assert not stock(child).keys() & old["prizes"]


def test_changing_animal_keeps_the_person_their_seat_and_their_game():
    family = sample()
    rabbit, game = family.people[Animal.RABBIT], family.match.game
    family.change_animal(Animal.RABBIT, Animal.DOG)
    assert family.people[Animal.DOG] is rabbit
    assert family.table.seats[2] is family.match.table.seats[2] is family.learner is Animal.DOG
    assert decode(encode(family)).match.game == game


@pytest.mark.parametrize(
    "belongings",
    [
        {"earned": 3, "owns": {"duck": 4}},
        {"owns": {"dragon": 0}},
        {"owns": {"saddle": 0}},
        {"shelf": {"saddle": 5}},
        {"shelf": {"duck": 99}},
        {"shelf": dict.fromkeys(("duck", "kite", "pony", "boat"), 5)},
        {"wearing": ["crown"]},
        {"owns": {"duck": 0}, "wearing": ["duck"]},
        {"owns": {"crown": 0, "top-hat": 0}, "wearing": ["crown", "top-hat"]},
    ],
    ids=str,
)
def test_belongings_that_play_could_not_lead_to_are_refused(belongings):
    document = json.loads(encode(with_savings(0)))
    decode(json.dumps(document).encode())
    document["people"]["sheep"]["belongings"] = belongings
    with pytest.raises(RefusedError):
        decode(json.dumps(document).encode())
