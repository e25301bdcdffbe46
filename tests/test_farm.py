"""The farm, the wardrobe, the free bank and the sunset, as they are drawn and said."""

import re
from math import dist

import pytest

from piggy_bank.family.people import Animal, Lesson
from piggy_bank.family.settings import Settings
from piggy_bank.family.things import CLOTHES, THINGS
from piggy_bank.practice.places import Place
from piggy_bank.practice.progress import Record
from piggy_bank.scenes.common.daylight import A_BREAK, Daylight
from piggy_bank.scenes.farm.plan import SPOTS
from piggy_bank.speech import farm
from piggy_bank.stage.sprite import placements
from tools.harness.farm_tours import with_savings
from tools.harness.reading import read_the_gate
from tools.harness.scenarios import SEATS, family_at, holding
from tools.harness.sight import look

GOODBYE = farm.GOODBYE.wording


@pytest.fixture
def visit(start):
    def begin(family=None, *taps):
        puppet = start(family)
        puppet.tap("practice", *taps)
        puppet.wait(0.1)
        puppet.until(puppet.ways_on)
        return puppet

    return begin


def said(puppet):
    return [record["text"] for record in puppet.records("say")]


def drawn(puppet, folder):
    """Those in full colour, back to front."""
    marks = (mark for mark in look(puppet).marks if mark.art.startswith(folder))
    return [mark.art.removeprefix(folder) for mark in marks if not mark.picture.recolour]


def full_farm():
    family = with_savings(3, owns=tuple(THINGS))
    family.children[0].lessons = {*Lesson}
    return family


def test_the_green_button_goes_to_the_place_that_glows(visit):
    puppet = visit(with_savings(0))
    [glow] = look(puppet).art("landmarks/glow")
    [lit] = [name for name, rect in puppet.targets.items() if rect.collidepoint(glow.at)]
    puppet.tap("go")
    puppet.until(lambda: puppet.records("sitting"), seconds=3)
    assert lit == f"place-{puppet.records('sitting')[0]['place']}"


@pytest.mark.parametrize("place", Place)
def test_the_child_walks_to_the_place_that_they_tap(visit, place):
    puppet = visit(with_savings(0))
    landmark, poses = puppet.targets[f"place-{place}"], set()
    puppet.tap(f"place-{place}")
    while puppet.scene == "farm":
        body = next(mark for mark in look(puppet).marks if mark.art.startswith("bodies/"))
        poses.add(body.art)
        puppet.frame()
    assert {"bodies/sheep-step-left", "bodies/sheep-step-right"} <= poses
    assert landmark.inflate(100, 100).collidepoint(body.at)
    assert puppet.records("sitting")[0]["place"] == place


def test_each_child_has_their_own(visit):
    family = family_at((Animal.CAT, Animal.RABBIT))
    family.people[Animal.CAT].belongings.owns |= {"pony": 0, "saddle": 0}
    assert drawn(visit(family, "who-cat"), "things/") == ["pony", "saddle-on"]
    assert drawn(visit(None, "who-rabbit"), "things/") == []


def test_every_thing_on_a_full_farm_moves_and_is_named_when_tapped(visit):
    puppet = visit(full_farm())
    for thing in sorted(
        (one for one in THINGS.values() if one.spot), key=lambda one: bool(one.adds_to)
    ):
        before = look(puppet).art(f"things/{thing.spot}")
        puppet.click(SPOTS[thing.spot].at)
        puppet.wait(0.1)
        assert look(puppet).art(f"things/{thing.spot}") != before
        assert said(puppet)[-1] == farm.NAME_OF[thing.id].wording
        puppet.wait(0.25)


def test_a_full_farm_is_few_pictures_and_comes_to_rest(visit):
    puppet = visit(full_farm())
    puppet.wait(45)
    assert len(placements(puppet.app.director.roots)) < 60
    assert puppet.app.presence.at_rest


def test_a_mastered_skill_is_named_once_and_its_flower_stays(visit):
    family = with_savings(0)
    family.children[0].progress.skills = {
        "add_5": Record(mastered=True),
        "count_5": Record(),
        "take_5": Record([True, True]),
    }
    puppet = visit(family)
    assert "You can add up to 5!" in said(puppet)
    puppet.family.children[0].progress.skills["add_5"].mastered = False
    puppet.context.keep()
    puppet = visit()
    plants = [name for name in drawn(puppet, "landmarks/") if re.match("bloom|bud|sprout", name)]
    [flower], [barn] = (
        look(puppet).art("landmarks/bloom-violet"),
        look(puppet).art("landmarks/barn"),
    )
    assert sorted(plants) == ["bloom-violet", "bud", "sprout"]
    assert dist(flower.at, barn.at) < 200
    assert said(puppet).count("You can add up to 5!") == 1  # the trace runs on


def test_a_hat_glasses_and_a_scarf_are_worn_together_and_the_rest_are_outlines(visit):
    owns = "crown", "top-hat", "goggles", "scarf"
    puppet = visit(with_savings(0, owns=owns), "wardrobe", "wear-crown")
    assert (
        sum(bool(getattr(p, "recolour", None)) for p in look(puppet).pictures) == len(CLOTHES) - 4
    )
    puppet.tap("wear-goggles", "wear-scarf", "wear-top-hat")
    assert drawn(visit(), "prizes/") == ["scarf", "goggles", "top-hat"]
    puppet = visit(None, "wardrobe", "wear-goggles", "go")
    assert drawn(puppet, "prizes/") == ["scarf", "top-hat"]


def test_a_child_changes_to_an_unused_animal_and_keeps_everything(visit):
    family = family_at((Animal.CAT, Animal.RABBIT))
    family.people[Animal.CAT].belongings.earn(5, may_shop=False)
    puppet = visit(family, "who-cat", "wardrobe", "swap-animal")
    assert "pick-rabbit" not in puppet.targets
    puppet.tap("go")
    assert Animal.CAT in puppet.family.people
    puppet.tap("swap-animal", "pick-horse", "go")
    puppet = visit(None, "who-horse")
    assert (drawn(puppet, "prizes/"), look(puppet).numerals) == (["party-hat"], [5])
    assert look(puppet).art("bodies/horse-head")


def test_the_free_bank_shows_and_says_each_sum_pops_and_costs_nothing(visit):
    puppet = visit(with_savings(3, age=4), "free-bank", "put-in-5")
    for tap, sign, words, bank in (
        ("put-in-4", "5 + 4 = 9", "5 plus 4 makes 9.", (10, 9, 0)),
        ("take-out", "9 − 1 = 8", "9 take away 1 leaves 8.", (10, 8, 0)),
        ("put-in-3", "11 > 10", "11 is more than 10.", (10, 10, 1)),
    ):
        puppet.tap(tap)
        puppet.until(lambda: said(puppet)[-1] == words)  # noqa: B023 (called at once)
        assert (look(puppet).sign, look(puppet).bank()) == (sign, bank)
    puppet.until(lambda: "put-in-1" in puppet.targets)
    assert (look(puppet).sign, look(puppet).bank()) == ("0", (10, 0, 0))
    assert "take-out" not in puppet.targets
    assert puppet.family.children[0].belongings.savings == 3
    assert not puppet.records("activity", "answered")


def test_the_sun_sets_at_the_end_of_a_sitting_and_then_nothing_invites_but_all_still_works(visit):
    family = with_savings(0, age=4)
    family.settings.sunset = 1
    puppet = visit(family)
    puppet.play_until(lambda: puppet.scene == "stall", puppet.rightly)
    assert GOODBYE not in said(puppet)
    puppet.tap("go")
    puppet.wait(30)
    assert said(puppet)[-1] == GOODBYE
    assert look(puppet).art("effects/sunset-sun")
    assert "stall" in puppet.targets
    puppet.tap("home")
    puppet.wait(20)
    puppet.tap("practice", "go")
    assert said(puppet)[-1] == GOODBYE
    assert said(puppet).count(GOODBYE) == 1
    puppet.until(lambda: len(puppet.records("sitting")) == 2)


@pytest.mark.parametrize(("choice", "sets"), [(10, True), (15, False), (0, False)])
def test_a_grown_up_chooses_whether_the_sun_sets_after_a_game(start, choice, sets):
    puppet = start(holding(family_at(SEATS[2]), 1, 1, 2, 4, 5, room=2, gold=(1, 3)))
    puppet.tap(*read_the_gate(puppet), "tab-settings", f"sunset-{choice}", "go")
    puppet.context.daylight.spend(11 * 60)
    puppet.tap("go", "card-4", "card-4")
    puppet.until(lambda: puppet.scene == "winner" and "go" in puppet.targets)
    assert (said(puppet)[-1] == GOODBYE) == sets


def test_a_long_break_brings_a_new_day():
    now = 0
    daylight = Daylight(lambda: now)
    daylight.spend(15 * 60)
    now = A_BREAK - 1
    assert daylight.is_over(Settings())
    daylight.said_goodbye, now = True, A_BREAK + 1
    assert (daylight.is_over(Settings()), daylight.said_goodbye) == (False, False)
