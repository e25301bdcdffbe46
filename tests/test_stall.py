"""Shopping, as it is drawn and said."""

import pytest
from pygame import FRect

from piggy_bank.family.people import Animal
from piggy_bank.family.things import THINGS
from piggy_bank.pigs.characters import Pig
from piggy_bank.practice.places import Place
from piggy_bank.practice.progress import Sitting
from tools.harness.farm_tours import with_savings
from tools.harness.scenarios import at_level, family_at, holding
from tools.harness.sight import look

TRAY = FRect(456, 462, 572, 156)


@pytest.fixture
def shop(start):
    def begin(coins, age=7, language="en", **shelf):
        family = with_savings(coins, age)
        family.settings.language, family.children[0].belongings.shelf = language, shelf
        puppet = start(family)
        puppet.tap("practice", "stall")
        puppet.until(puppet.ways_on)
        return puppet

    return begin


def said(puppet):
    return [record["text"] for record in puppet.records("say")]


def in_the_bank(puppet):
    """Its numeral, and what its coins and bags add up to."""
    sight = look(puppet)
    bank = sight.with_(sight.art("bank/body")[0])
    *bags, numeral = bank.numerals
    assert len(bags) == len(bank.art("places/market/money-bag"))
    return numeral, sum(bags) + len(bank.art("coins/new"))


def on_the_tray(puppet):
    tray = look(puppet).within(TRAY)
    return tray.numerals, len(tray.art("coins/new"))


def finish_paying(puppet):
    puppet.play_until(lambda: puppet.records("bought"), puppet.rightly)


@pytest.mark.parametrize("coins", [4, 10, 20, 21, 59, 109, 110, 1234])
def test_savings_are_drawn_truly_and_read_out_only_to_20(shop, coins):
    puppet = shop(coins)
    assert in_the_bank(puppet) == (coins, coins)
    assert (f"You have {coins} coins." in said(puppet)) == (coins <= 20)
    assert bool(look(puppet).art("places/market/money-bag")) == (coins > 20)


def test_a_tag_shows_the_price_and_what_is_lacking_and_only_the_affordable_is_sold(shop):
    puppet = shop(5)
    assert [name for name in puppet.targets if "-" in name] == [
        "look-duck",
        "look-kite",
        "buy-party-hat",
    ]
    tags = [look(puppet).with_(tag) for tag in look(puppet).art("stall/price-tag")]
    seen = [(*t.numerals, len(t.art("coins/new")), len(t.art("coins/slot"))) for t in tags]
    assert seen == [(7, 5, 2), (6, 5, 1), (4, 4, 0)]
    puppet.tap("look-duck")
    puppet.wait(3)
    assert "This costs 7 coins." in said(puppet)
    assert "piece-1" not in puppet.targets


def test_a_thing_is_counted_out_arrives_and_is_there_after_a_restart(shop, start):
    puppet = shop(9)
    puppet.tap("buy-duck")
    for count in range(1, 8):
        puppet.tap("piece-1")
        puppet.wait(0.6)
        assert (on_the_tray(puppet), in_the_bank(puppet)) == (([count], count), (9 - count,) * 2)
        assert said(puppet)[-1] == str(count)
    assert puppet.right_ways() == ["done"]
    puppet.tap("done")
    puppet.until(lambda: puppet.scene == "farm" and puppet.ways_on())
    [bought] = puppet.records("bought")
    assert (bought["who"], bought["thing"], bought["price"]) == ("sheep", "duck", 7)
    assert said(puppet).count("A duck!") == 2
    assert not puppet.records("activity", "answered")
    for visit in (lambda: puppet, start):
        if (shown := visit()) is not puppet:
            shown.tap("practice")
            shown.until(lambda: "wardrobe" in shown.targets)
        assert [duck.alpha for duck in look(shown).art("things/duck")] == [1]
        assert in_the_bank(shown) == (2, 2)
        assert "stall" not in shown.targets


@pytest.mark.parametrize(
    ("paid", "named"), [(5, "2 spaces are empty."), (8, "There is 1 left over.")]
)
def test_a_wrong_payment_is_acted_out_and_put_right_and_costs_nothing(shop, paid, named):
    puppet = shop(9)
    puppet.tap("buy-duck", *["piece-1"] * paid, "done")
    puppet.until(lambda: named in said(puppet))
    assert len(look(puppet).slate.art("coins/slot")) == 7
    assert puppet.family.children[0].belongings.savings == 9
    puppet.until(puppet.ways_on)
    assert puppet.ways_on() == puppet.right_ways() == ["piece-1" if paid < 7 else "piece-back"]
    finish_paying(puppet)
    assert puppet.records("family")[-1]["people"][0]["savings"] == 2


def test_no_more_can_be_laid_down_than_has_been_saved(shop):
    puppet = shop(7)
    puppet.tap("buy-duck", *["piece-1"] * 7)
    puppet.until(puppet.ways_on)
    assert puppet.ways_on() == ["piece-back", "done"]


@pytest.mark.parametrize("leave", ["back", "home"])
def test_leaving_in_the_middle_of_paying_costs_nothing(shop, start, leave):
    puppet = shop(9)
    puppet.tap("buy-duck", "piece-1", "piece-1", leave)
    puppet.wait(1)
    if leave == "back":
        assert (in_the_bank(puppet), on_the_tray(puppet)) == ((9, 9), ([], 0))
        assert "buy-kite" in puppet.targets
    own = start().family.children[0].belongings
    assert (own.savings, own.owns, own.may_shop) == (9, {}, True)


def test_one_tap_passes_it_by_and_left_alone_it_falls_silent(shop):
    puppet = shop(9)
    puppet.wait(45)
    lines = len(said(puppet))
    puppet.wait(30)
    assert len(said(puppet)) == lines
    puppet.tap("go")
    puppet.wait(0.2)
    assert (puppet.scene, puppet.records("bought")) == ("farm", [])


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_dearest_thing_takes_under_30_seconds_even_coin_by_coin(shop, language):
    """The child hears the offer out, and then taps every 0.7 seconds."""
    puppet = shop(20, language=language, peacock=20)
    began = puppet.context.trace.now
    puppet.until(lambda: not puppet.app.director.scene.voice.saying)
    for name in ("buy-peacock", *["piece-1"] * 20, "done"):
        puppet.tap(name)
        puppet.wait(0.7)
    puppet.until(lambda: puppet.scene == "farm")
    assert puppet.context.trace.now - began < 30


def test_a_bag_of_ten_lays_down_ten_coins_and_takes_them_back(shop):
    puppet = shop(26, pony=17)
    for name, count in (("buy-pony", 0), ("piece-10", 10), ("piece-back", 0)):
        puppet.tap(name)
        puppet.wait(1)
        assert (on_the_tray(puppet), in_the_bank(puppet)) == (([count], count), (26 - count,) * 2)


def test_a_problem_earns_one_coin_however_many_tries_it_took(start):
    family = at_level(2)
    family.children[0].progress.sitting = Sitting(Place.BARN, done=6)
    puppet = start(family)
    puppet.tap("practice", "go")
    puppet.play_until(lambda: puppet.scene == "stall", puppet.wrongly)
    assert len(puppet.records("answered")) > 2
    assert in_the_bank(puppet) == (2, 2)


def test_with_everything_owned_a_sitting_ends_on_the_farm_which_celebrates_once(start):
    family = with_savings(0, owns=tuple(THINGS))
    family.children[0].progress.sitting = Sitting(Place.BARN, done=7)
    puppet = start(family)
    puppet.tap("practice", "go")
    puppet.play_until(lambda: len(puppet.records("sitting")) == 2, puppet.rightly)
    assert "stall" not in [scene["name"] for scene in puppet.records("scene")]
    assert sum("everything" in line for line in said(puppet)) == 1


def test_after_a_game_each_child_is_paid_and_may_shop_and_nobody_need_wait(start):
    seats = Animal.SHEEP, Animal.RABBIT, Animal.COW, Pig.GENTLE
    puppet = start(holding(family_at(seats), 1, 1, 2, 4, 5, room=2, gold=(1, 4, 3, 2)))
    puppet.tap("go", "card-4", "card-4")
    puppet.until(lambda: puppet.scene == "winner" and puppet.ways_on())
    assert [one["savings"] for one in puppet.records("family")[-1]["people"]] == [8, 8, 0]
    assert {"go", "stall-sheep", "stall-rabbit"} == {*puppet.targets} - {"home", "repeat"}
    assert not [mark for mark in look(puppet).marks if mark.art.startswith("characters/")]
    puppet.tap("stall-rabbit", "buy-duck")
    finish_paying(puppet)
    puppet.until(lambda: puppet.scene == "delivery")
    assert look(puppet).art("bodies/rabbit-head")
    puppet.until(lambda: puppet.scene == "winner")
    puppet.wait(0.5)
    assert {"go", "stall-sheep"} == {*puppet.targets} - {"home", "repeat"}
    assert [one["savings"] for one in puppet.records("family")[-1]["people"]] == [8, 5, 0]
    assert said(puppet).count("Let's count the gold!") == 1
