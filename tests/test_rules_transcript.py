"""Whole games, written down to be read, and replayed to show that the rules still give them."""

import re
from pathlib import Path

import pytest

from piggy_bank.rules.cards import Special
from piggy_bank.rules.events import Scored, Swapped
from piggy_bank.rules.game import Phase, new_game
from piggy_bank.rules.modes import Mode
from piggy_bank.rules.moves import deal, finish, pay, take_turn

FIXTURES = Path(__file__).parent / "fixtures"
TRANSCRIPTS = {
    Mode.ADD: "transcript.txt",
    Mode.TAKE_AWAY: "transcript-take-away.txt",
    Mode.TOGETHER: "transcript-together.txt",
}
NAMES = ("Sheep", "Cow", "Cat")
SEED = 0
SPECIAL_NAMES = {Special.PIG_OUT: "Pig Out", Special.OINK_OINK: "Oink-Oink"}


def named(card):
    return SPECIAL_NAMES.get(card, str(card))


def narrate(game, pick):
    """The lines of a transcript, with `pick(game)` giving each place to play."""
    while game.phase is not Phase.FINISH:
        game, dealt = deal(game)
        start = f"{dealt.start} is turned up" if dealt.start else "is empty"
        yield f"The bank holds {dealt.bank}, and {start}."
        for seat in game.seats_in:
            yield f"  {NAMES[seat]} holds {', '.join(map(named, game.hands[seat]))}"
        while game.phase is Phase.PLAY:
            game, move = take_turn(game, pick(game))
            outcome = f"draws {named(move.drew)}" if move.drew else "the bank breaks"
            verb = "swaps" if isinstance(move, Swapped) else "plays"
            yield f"{NAMES[move.seat]} {verb} {named(move.card)}: {game.total}, and {outcome}."
        game, paid = pay(game)
        if isinstance(paid, Scored):
            yield f"Gold: the team {paid.team}, the magpie {paid.magpie}."
        else:
            gold = ", ".join(f"{name} {n}" for name, n in zip(NAMES, paid.coins, strict=True))
            yield f"{NAMES[paid.seat]} pays. Gold: {gold}." + " A tie: play on." * game.tied
        yield ""
    winner = finish(game)[1].seat
    yield f"The {winner} wins." if game.together else f"{NAMES[winner]} wins."


@pytest.mark.parametrize("mode", Mode)
def test_the_cards_played_in_the_transcript_give_the_rest_of_it(mode):
    text = (FIXTURES / TRANSCRIPTS[mode]).read_text(encoding="utf-8")
    cards = iter(re.findall(r" (?:plays|swaps) (.+?):", text))
    game, _ = new_game("classic", players=3, coins=2, youngest=0, seed=SEED, mode=mode)
    told = narrate(game, lambda game: [*map(named, game.hand)].index(next(cards)))
    assert list(told) == text.splitlines()
