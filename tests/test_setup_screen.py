"""Each choice before a game shows what it stands for, and the one in force stands out."""

import pytest

from piggy_bank.family.people import Animal
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.modes import Mode
from piggy_bank.widgets import palette
from tools.harness.scenarios import family_at
from tools.harness.sight import COINS, look


@pytest.fixture
def setup(start):
    puppet = start(family_at((Animal.CAT, Pig.CLEVER), "little", coins=6))
    puppet.tap("go")
    puppet.until(lambda: puppet.scene == "setup" and puppet.targets)
    puppet.wait(2)
    return puppet


@pytest.fixture
def options(setup):
    setup.tap("options")
    setup.wait(2)
    return setup


def on(puppet, name):
    return look(puppet).within(puppet.targets[name])


def stands_out(sight):
    return any(getattr(picture, "fill", None) == palette.PALE_GOLD for picture in sight.pictures)


@pytest.mark.parametrize(("deck", "largest"), [("little", 10), ("classic", 20), ("fives", 75)])
def test_a_deck_shows_its_largest_bank_as_a_numeral_and_in_coins(options, deck, largest):
    tile = on(options, f"deck-{deck}")
    assert tile.numerals[0] == tile.worth(tile.art(*COINS)) == largest
    assert stands_out(tile) == (deck == "little")


@pytest.mark.parametrize("gold", [2, 4, 6, 8])
def test_an_amount_of_gold_shows_as_a_numeral_and_in_coins(options, gold):
    tile = on(options, f"gold-{gold}")
    assert tile.numerals == [len(tile.art("coins/gold"))] == [gold]
    assert stands_out(tile) == (gold == 6)


@pytest.mark.parametrize("mode", Mode)
def test_only_the_chosen_game_stands_out(setup, mode):
    setup.tap(f"mode-{mode}")
    setup.wait(1)
    assert [one for one in Mode if stands_out(on(setup, f"mode-{one}"))] == [mode]
    assert on(setup, f"mode-{mode}").art(f"games/{mode.replace('_', '-')}")


def test_a_stronger_pig_has_more_stars(setup):
    setup.tap("seat-1")
    setup.wait(2)
    assert [len(on(setup, f"pick-{pig}").art("effects/star")) for pig in Pig] == [1, 2, 3]
