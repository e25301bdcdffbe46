"""A whole game, written down to be read, and replayed to show that the rules still give it."""

from pathlib import Path

from piggy_bank.rules.cards import Special
from piggy_bank.rules.game import Phase, deal, finish, new_game, pay, play

TRANSCRIPT = Path(__file__).parent / "fixtures" / "transcript.txt"
NAMES = ("Sheep", "Cow", "Cat")
SEED = 0
SPECIAL_NAMES = {Special.PIG_OUT: "Pig Out", Special.OINK_OINK: "Oink-Oink"}


def named(card):
    return SPECIAL_NAMES.get(card, str(card))


def narrate(game, pick):
    """The lines of a transcript, with `pick(hand)` giving each place to play."""
    while game.phase is not Phase.FINISH:
        game, dealt = deal(game)
        yield f"The bank holds {dealt.bank}, and {dealt.start} is turned up."
        for seat in game.seats_in:
            yield f"  {NAMES[seat]} holds {', '.join(map(named, game.hands[seat]))}"
        while game.phase is Phase.PLAY:
            game, played = play(game, pick(game.hand))
            outcome = f"draws {named(played.drew)}" if played.drew else "the bank breaks"
            yield f"{NAMES[played.seat]} plays {named(played.card)}: {played.total}, and {outcome}."
        game, broke = pay(game)
        gold = ", ".join(f"{name} {coins}" for name, coins in zip(NAMES, broke.coins, strict=True))
        yield f"{NAMES[broke.seat]} pays. Gold: {gold}." + " A tie: play on." * game.tied
        yield ""
    yield f"{NAMES[finish(game)[1].seat]} wins."


def test_the_cards_played_in_the_transcript_give_the_rest_of_it():
    lines = TRANSCRIPT.read_text(encoding="utf-8").splitlines()
    cards = (line.split(" plays ")[1].split(":")[0] for line in lines if " plays " in line)
    game, _ = new_game("classic", players=3, coins=2, youngest=0, seed=SEED)
    assert list(narrate(game, lambda hand: [*map(named, hand)].index(next(cards)))) == lines
