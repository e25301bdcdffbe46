"""How each pig picks a card. `tools/simulate.py` measures how strong that makes it."""

from collections.abc import Generator
from random import Random

from piggy_bank.pigs.characters import Pig
from piggy_bank.pigs.view import View
from piggy_bank.rules.cards import Card, Special, fits, sum_of
from piggy_bank.rules.game import HAND_SIZE

CARELESSNESS = 0.8
"""How often the gentle pig plays without looking."""

GUESSES = 40
"""How many deals of the unseen cards the clever pig imagines."""

BOLDNESS = 0.6
"""How often it expects another player to pick their largest card that fits, and not just any."""


def think(pig: Pig, view: View, rng: Random) -> Generator[None, None, int]:
    """Find the place in the hand to play, pausing often so that no frame has to wait."""
    match pig:
        case _ if view.next_hand:
            card = _helper(view)
        case Pig.GENTLE:
            card = _gentle(view, rng)
        case Pig.STEADY:
            card = _steady(view)
        case Pig.CLEVER:
            card = yield from _clever(view, rng)
    return view.hand.index(card)


def choose(pig: Pig, view: View, rng: Random) -> int:
    """Think without pausing."""
    thoughts = think(pig, view, rng)
    try:
        while True:
            next(thoughts)
    except StopIteration as decided:
        place: int = decided.value
        return place


def _helper(view: View) -> Card:
    """In Together every pig leaves the filling to the next player, if it can."""
    leaving_room = [card for card in view.fitting if view.room - _size(card) in view.next_hand]
    return max(leaving_room or view.fitting or view.hand, key=_size)


def _gentle(view: View, rng: Random) -> Card:
    return rng.choice(view.hand) if rng.random() < CARELESSNESS else _steady(view)


def _steady(view: View) -> Card:
    """Never breaks the bank needlessly, but spends first the cards that are best kept."""
    if Special.OINK_OINK in view.hand:
        return Special.OINK_OINK
    coin_cards = [card for card in view.fitting if isinstance(card, int)]
    return min(coin_cards) if coin_cards else (view.fitting or view.hand)[0]


def _clever(view: View, rng: Random) -> Generator[None, None, Card]:
    """Plays the card that breaks the bank least often in imagined rounds."""
    breaks = dict.fromkeys(view.fitting, 0)
    if len(breaks) < 2:
        return _steady(view)
    unseen = view.unseen
    for _ in range(GUESSES):
        rng.shuffle(unseen)
        for card in breaks:  # all on the same guess, so that luck favours none
            breaks[card] += _ends_in_own_break(view, card, unseen, rng)
        yield
    return min(breaks, key=breaks.__getitem__)


def _ends_in_own_break(view: View, card: Card, guess: list[Card], rng: Random) -> bool:
    """Play `card`, then the round out with nobody breaking the bank needlessly."""
    stock = guess.copy()
    hands = [list(view.hand)]
    hands += ([stock.pop() for _ in range(HAND_SIZE)] for _ in range(view.players - 1))
    seat, total = 0, view.total
    while stock:  # a round that outlasts the stock is too rare to imagine
        total = sum_of(card, total, view.bank).after
        hands[seat][hands[seat].index(card)] = stock.pop()
        seat = (seat + 1) % view.players
        fitting = [held for held in hands[seat] if fits(held, total, view.bank)]
        if not fitting:
            return seat == 0
        bold = seat == 0 or rng.random() < BOLDNESS
        card = max(fitting, key=_size) if bold else rng.choice(fitting)
    return False


def _size(card: Card) -> int:
    """The special cards always fit, so a bold player keeps them until last."""
    if isinstance(card, int):
        return card
    return 0 if card is Special.PIG_OUT else -1
