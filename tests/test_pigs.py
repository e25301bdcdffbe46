"""The pigs' manners and strength, and the tool that measures them."""

import json
import subprocess
import sys
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from piggy_bank.pigs.characters import Pig
from piggy_bank.pigs.strategies import choose, think
from piggy_bank.pigs.view import View, view_of
from piggy_bank.rules.cards import DECKS, Special
from piggy_bank.rules.events import Won
from piggy_bank.rules.game import HAND_SIZE, Phase
from piggy_bank.rules.modes import Mode, Side
from tools import simulate
from tools.measure.stand_ins import careful, greedy, tapper

PIG_OUT, OINK_OINK = Special


def positions(players=3):
    """Each turn of one game."""
    steps = simulate.play_out(["careful"] * players, "classic", 4, Random(players))
    return [game for game, _ in steps if game.phase is Phase.PLAY]


def seeing(*hand, room):
    return View("classic", bank=15, total=15 - room, hand=hand, pile=(1,), players=2)


def share_of_wins(stand_in, pig, deck, games):
    """The stand-in's, from the youngest's seat."""
    events = simulate.simulate([stand_in, pig], deck, coins=4, games=games, seed=1)
    return sum(event == Won(seat=0) for event in events) / games


@pytest.mark.parametrize("deck", DECKS)
def test_a_tapper_beats_the_gentle_pig_about_half_the_time(deck):
    assert 0.40 <= share_of_wins("tapper", "gentle", deck, games=500) <= 0.55


@pytest.mark.parametrize("deck", DECKS)
def test_a_careful_child_usually_beats_the_steady_pig(deck):
    assert 0.58 <= share_of_wins("careful", "steady", deck, games=500) <= 0.75


@pytest.mark.parametrize(("stand_in", "target"), [("careful", 0.75), ("greedy", 0.65)])
def test_the_clever_pig_usually_wins(stand_in, target):
    # It is slow to simulate, so the decks share a sample. docs/rules.md has each one's figure.
    losses = [share_of_wins(stand_in, "clever", deck, games=40) for deck in DECKS]
    assert 1 - sum(losses) / len(losses) >= target


@pytest.mark.parametrize("pig", Pig)
def test_a_choice_does_not_depend_on_hidden_cards(pig):
    rng = Random(1)
    for game in positions():
        others = [seat for seat in game.seats_in if seat != game.turn]
        hidden = [*game.stock, *(card for seat in others for card in game.hands[seat])]
        assert Counter(view_of(game).unseen) == Counter(hidden)
        rng.shuffle(hidden)
        hands = list(game.hands)
        for seat in others:
            hands[seat] = tuple(hidden.pop() for _ in range(HAND_SIZE))
        banks = (game.bank, *reversed(game.banks[1:]))
        twin = replace(game, hands=tuple(hands), stock=tuple(hidden), banks=banks, seed=0)
        assert view_of(twin) == view_of(game)
        assert choose(pig, view_of(twin), Random(2)) == choose(pig, view_of(game), Random(2))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("pig", [Pig.STEADY, Pig.CLEVER])
def test_only_the_gentle_pig_breaks_the_bank_needlessly(pig, players):
    for view in map(view_of, positions(players)):
        assert view.hand[choose(pig, view, Random(1))] in (view.fitting or view.hand)


@pytest.mark.parametrize(
    ("hand", "card"), [((1, PIG_OUT, OINK_OINK), OINK_OINK), ((3, PIG_OUT, 2), 2), ((5, 4), 5)]
)
def test_the_steady_pig_spends_oink_oink_then_its_smallest_card(hand, card):
    assert hand[choose(Pig.STEADY, seeing(*hand, room=3), Random(1))] == card


def test_the_clever_pig_fills_the_bank_when_it_can():
    assert choose(Pig.CLEVER, seeing(1, 1, 4, 2, 5, room=4), Random(1)) == 2


def test_the_clever_pig_thinks_in_40_slices():
    assert len(list(think(Pig.CLEVER, seeing(1, 2, 3, 4, 5, room=12), Random(1)))) == 40


def test_the_clever_pig_can_think_when_the_stock_is_empty():
    game = positions(players=4)[0]
    view = view_of(replace(game, stock=(), pile=game.stock + game.pile))
    assert view.hand[choose(Pig.CLEVER, view, Random(1))] in view.fitting


def test_the_stand_ins():
    rng, view = Random(1), seeing(5, 1, OINK_OINK, 3, PIG_OUT, room=3)
    assert {tapper(view, rng) for _ in range(50)} == {0, 1, 2, 3, 4}
    assert {careful(view, rng) for _ in range(50)} == {1, 2, 3, 4}
    assert greedy(view, rng) == 3
    assert greedy(seeing(5, OINK_OINK, PIG_OUT, room=3), rng) == 2
    assert greedy(seeing(5, OINK_OINK, room=3), rng) == 1


def test_the_tool_runs_from_any_folder(tmp_path):
    command = [sys.executable, simulate.__file__, "tapper", "gentle", "steady", "--games", "10"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    *seats, length = result.stdout.splitlines()
    assert [line.split()[2] for line in seats] == ["tapper", "gentle", "steady"]
    assert length.startswith("a game averages")


def test_a_transcript_is_only_records(capsys):
    simulate.main(["greedy", "clever", "--deck", "fives", "--games", "1", "--transcript"])
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert records[0] == {"kind": "game", "deck": "fives", "coins": [4, 4], "mode": "add"}
    assert {record["kind"]: set(record) - {"kind"} for record in records[1:]} == {
        "deal": {"bank", "start", "first", "hands"},
        "play": {"seat", "card", "total", "drew"},
        "break": {"seat", "coins"},
        "win": {"seat"},
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "SEAT"),
        ("gentle", "2 to 4 players, not 1"),
        ("gentle wolf", "wolf"),
        ("gentle steady --deck tens", "tens"),
        ("gentle steady clever --coins 8", "gold coins, not 8"),
        ("gentle steady --games 0", "at least 1"),
        ("gentle steady --seed x", "--seed"),
    ],
)
def test_bad_arguments_get_one_line_and_status_2(arguments, message, capsys):
    with pytest.raises(SystemExit) as stopped:
        simulate.main(arguments.split())
    printed = capsys.readouterr()
    [line] = printed.err.splitlines()
    assert (stopped.value.code, printed.out) == (2, "")
    assert message in line


@pytest.mark.parametrize(
    ("hand", "next_hand", "room", "card"),
    [
        ((1, 2, 4), (2, 3), 4, 2),
        ((1, 2, 4), (5,), 4, 4),
        ((1, 2, 5), (5,), 4, 2),
        ((3, 5, 4), (1,), 2, 5),
    ],
    ids=["leaves room", "fills", "largest that fits", "swaps its largest"],
)
@pytest.mark.parametrize("pig", Pig)
def test_in_together_every_pig_is_the_same_helper(pig, hand, next_hand, room, card):
    view = replace(seeing(*hand, room=room), next_hand=next_hand)
    assert hand[choose(pig, view, Random(1))] == card


@pytest.mark.parametrize(
    ("child", "least", "most"), [("tapper", 0.2, 0.35), ("careful", 1, 1), ("filler", 1, 1)]
)
def test_a_team_loses_only_by_breaking_banks_needlessly(child, least, most):
    events = simulate.simulate([child, "gentle"], "classic", 4, 200, 1, Mode.TOGETHER)
    assert least <= sum(event == Won(Side.TEAM) for event in events) / 200 <= most
