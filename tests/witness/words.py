"""As a line ends, its numbers must be true, and must be the ones on the screen."""

import re

from tools.harness.sight import Sight

CHECKS = {}


def on(pattern):
    def register(function):
        CHECKS[re.compile(pattern.replace("#", r"(\d+)"))] = function
        return function

    return register


def check(clip, sight: Sight, puppet):
    """Give the name of the check that applied."""
    recording = puppet.context.soundtrack.language.index[clip.path.stem]
    assert recording.text == clip.text, "the clip says other words than the caption"
    assert_true(sight.sign)
    for pattern, function in CHECKS.items():
        if said := pattern.fullmatch(clip.text):
            function(sight, puppet, *map(int, said.groups()))
            return function.__name__
    return "no numbers"


def assert_true(sign):
    if whole := re.fullmatch(r"(\d+) ([+−]) (\d+) = (\d+)", sign):
        before, change, after = int(whole[1]), int(whole[3]), int(whole[4])
        assert before + (change if whole[2] == "+" else -change) == after, sign
    elif pair := re.fullmatch(r"(\d+) ([<>=]) (\d+)", sign):
        left, right = int(pair[1]), int(pair[3])
        assert pair[2] == ("<" if left < right else ">" if left > right else "="), sign


def game_of(puppet):
    """None away from the table."""
    return getattr(puppet.app.director.scene, "game", None)


def coins_in_the_bank(sight):
    bank = sight.bank()
    return bank and bank.inside + bank.spilt


@on(r"# plus # makes #\.")
def addition(sight, puppet, before, added, total):
    assert before + added == total
    assert sight.sign == f"{before} + {added} = {total}"
    assert coins_in_the_bank(sight) in (total, None)
    if game := game_of(puppet):
        assert (game.total, game.pile[-1], coins_in_the_bank(sight)) == (total, added, total)


@on(r"What is # plus #\?")
def question(sight, puppet, before, added):
    assert sight.sign == f"{before} + {added} = ?"


@on(r"Pig Out! Now it's #\.")
def pig_out(sight, puppet, total):
    game = game_of(puppet)
    assert (sight.sign, sight.bank(game.unit)) == (str(total), (total, total, 0))
    assert game.total == game.bank == total


@on(r"Oink-Oink! Back to #\.")
def oink_oink(sight, puppet, total):
    assert int(sight.sign) == coins_in_the_bank(sight) == game_of(puppet).total == total == 0


@on(r"# is more than #\.")
def more_than(sight, puppet, total, holds):
    assert sight.sign == f"{total} > {holds}"
    assert sight.bank_card == holds
    if game := game_of(puppet):
        assert (game.total, game.bank) == (total, holds)


@on(r"This bank holds #\.")
def bank_holds(sight, puppet, holds):
    assert sight.bank_card == holds
    if game := game_of(puppet):
        assert sight.bank(game.unit).holds == game.bank == holds


@on(r"We start with #\.")
def start(sight, puppet, total):
    if game := game_of(puppet):
        assert int(sight.sign) == coins_in_the_bank(sight) == game.total == total


@on(r"# gold coins?\.")
def gold(sight, puppet, coins):
    assert coins in sight.numerals
    assert coins in puppet.records("break")[-1]["coins"]
