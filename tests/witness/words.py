"""As a line ends, its numbers must be true, and must be the ones on the screen."""

import re

from pygame import FRect

from piggy_bank.rules.modes import Mode
from piggy_bank.speech.lines import NAMES
from tests.witness.activities import count
from tools.harness.sight import COINS, Sight

CHECKS = {}
ABOVE_THE_NEST = FRect(0, 0, 1280, 600)
BANK = FRect(400, 150, 480, 330)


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
    if clip.text.endswith("pays a gold coin."):
        assert clip.text.startswith(
            name_of(puppet, puppet.records("break")[-1]["seat"])
            if puppet.scene != "tutorial"
            else "Penny"
        )
    assert not re.search(r"[-−]\d", " ".join((clip.text, *sight.writing))), "a negative number"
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


def written(sight, sum_):
    """On the sum board, or as the latest line on the slate."""
    lines = [text for text in sight.slate.writing if " " in text]
    return sum_ in (sight.sign, *lines[-1:])


def on_the_slate(sight):
    return [coin for coin in sight.slate.loose_coins if coin.alpha > 0.5]


@on(r"# plus # makes #\.")
def addition(sight, puppet, before, added, total):
    assert before + added == total
    assert written(sight, f"{before} + {added} = {total}")
    if sight.sign != f"{before} + {added} = {total}":
        assert len(on_the_slate(sight)) == total
    elif game := game_of(puppet):
        assert (game.total, game.pile[-1], coins_in_the_bank(sight)) == (total, added, total)
    else:
        assert coins_in_the_bank(sight) in (total, None)


@on(r"# take away # leaves #\.")
def subtraction(sight, puppet, before, taken, left):
    assert before - taken == left
    assert written(sight, f"{before} − {taken} = {left}")
    if sight.sign == f"{before} − {taken} = {left}" and (game := game_of(puppet)):
        assert (game.total, game.pile[-1], coins_in_the_bank(sight)) == (left, taken, left)
    elif not game_of(puppet):
        assert (coins_in_the_bank(sight) if sight.bank() else left) == left


@on(r"# take away # leaves how many\?")
def question_of_taking(sight, puppet, before, taken):
    assert written(sight, f"{before} − {taken} = ?")


@on(r"(?:Only|Just|I see) # (?:space|coin)s?(?: left)?[.!]")
def thinking_aloud(sight, puppet, pieces):
    """The card is in the air, and no coin has moved."""
    bank, said = sight.bank(game_of(puppet).unit), puppet.records("say")[-1]["text"]
    left = bank.inside if "coin" in said else bank.holds - bank.inside
    assert left == pieces * game_of(puppet).unit


@on(r"I (?:have )?left (?:you )?room for #[.!]")
def left_room(sight, puppet, room):
    game = game_of(puppet)
    bank = sight.bank(game.unit)
    assert bank.holds - bank.inside == room
    assert room in game.hand


@on(r"There is room for #\.")
def room_for(sight, puppet, room):
    game = game_of(puppet)
    assert sight.sign == f"{game.total} + {room} = {game.bank}"


@on(r"What is # plus #\?")
def question(sight, puppet, before, added):
    assert written(sight, f"{before} + {added} = ?")


@on("#")
def counted(sight, puppet, number):
    """Each number of a hint stands on the coin that it counts; at the table, on a badge."""
    if on_the_slate(sight):
        assert sight.with_(on_the_slate(sight)[-1]).numerals == [number]
    elif game := game_of(puppet):
        badges = [m.text for m in sight.within(BANK).marks if m.text and m.picture.size > 50]
        assert badges in ([str(number)], [])  # a long word outlasts its badge
        ends = sorted((game.total, game.last_sum.before))
        least = ends[0] if game.mode is Mode.TAKE_AWAY and not sight.slate.marks else 0
        assert number in range(least, ends[1] + 1, game.unit)


@on(r"(?:Let's try|We need) #\.")
def trying(sight, puppet, number):
    """The slate is headed with the room that it has."""
    if (slots := sight.slate.art("coins/slot")) and not on_the_slate(sight):
        assert sight.slate.numerals[0] in (len(slots), 5 * len(slots))


def name_of(puppet, seat):
    return NAMES[puppet.app.director.scene.match.table.seats[seat]]


@on(r"# spaces? (?:is|are) empty\.")
def gap(sight, puppet, spaces):
    if trial := tried_out(sight):
        assert trial == -spaces
    else:
        bank = sight.bank(sight.coin_worth)
        assert bank.holds - bank.inside == spaces * sight.coin_worth


@on(r"There (?:is|are) # left over\.")
def spill(sight, puppet, spare):
    assert (tried_out(sight) or sight.bank().spilt // sight.coin_worth) == spare


def tried_out(sight):
    """How many more things than slots are on a slate that tries an answer out."""
    slate = sight.slate
    things = [mark for mark in slate.marks if mark.art.startswith("places/") or mark.art in COINS]
    is_trial = slate.writing[:1] and slate.writing[0].isdigit()
    return len(things) - len(slate.art("coins/slot")) if is_trial else 0


@on(r"There (?:is|are) # (?:egg|chick)s?\.")
def there_are(sight, puppet, things):
    assert count(sight, "hen-house/egg", "hen-house/chick-counted") == things == int(sight.sign)


@on(r"# is fewer than #\.")
def fewer_than(sight, puppet, fewer, more):
    assert sight.sign in (f"{fewer} < {more}", f"{more} > {fewer}")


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
    assert sight.sign in (f"{total} > {holds}", f"{holds} < {total}")
    game = game_of(puppet)
    if game and game.mode is Mode.TAKE_AWAY:
        assert (game.pile[-1], coins_in_the_bank(sight)) == (total, holds)
        return
    assert sight.bank_card == holds or sight.art("places/orchard/basket")
    if game:
        assert (game.total, game.bank) == (total, holds)


@on(r"This bank holds #\.")
def bank_holds(sight, puppet, holds):
    assert sight.bank_card == holds
    if game := game_of(puppet):
        assert sight.bank(game.unit).holds == game.bank == holds


@on(r"We start with #\.")
def start(sight, puppet, total):
    if sight.slate.marks:
        assert sight.slate.worth(on_the_slate(sight)) == total
    elif game := game_of(puppet):
        assert int(sight.sign) == coins_in_the_bank(sight) == game.total == total


@on(r"# gold coins?\.")
def gold(sight, puppet, coins):
    if scores := puppet.records("score"):
        assert coins == scores[-1]["team"] == len(sight.within(ABOVE_THE_NEST).art("coins/gold"))
        return
    assert coins in sight.numerals
    assert coins in puppet.records("break")[-1]["coins"]
