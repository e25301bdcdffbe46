"""Four ways that a child might pick a place in the hand, to measure the pigs against."""

from random import Random

from piggy_bank.pigs.view import View
from piggy_bank.rules.cards import Special


def tapper(view: View, rng: Random) -> int:
    """Any card at random."""
    return rng.randrange(len(view.hand))


def careful(view: View, rng: Random) -> int:
    """At random among the cards that fit, if there are any."""
    return view.hand.index(rng.choice(view.fitting or view.hand))


def greedy(view: View, rng: Random) -> int:
    """The largest Coin card that fits, else Pig Out, else Oink-Oink."""
    coin_cards = sorted((card for card in view.fitting if isinstance(card, int)), reverse=True)
    wishes = (*coin_cards, Special.PIG_OUT, Special.OINK_OINK, *view.hand)
    return view.hand.index(next(card for card in wishes if card in view.hand))


def filler(view: View, rng: Random) -> int:
    """The card that fills the bank, else as `careful`."""
    return view.hand.index(view.room) if view.room in view.hand else careful(view, rng)
