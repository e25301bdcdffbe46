"""What a player can see from their seat. A pig is given this, and never the game."""

from collections import Counter

from msgspec import Struct

from piggy_bank.rules.cards import DECKS, Card, Special, fits
from piggy_bank.rules.game import Game
from piggy_bank.rules.modes import Mode

MIRRORED: dict[Card, Card] = dict(zip(Special, reversed(Special), strict=True))


class View(Struct, frozen=True):
    deck: str
    bank: int
    total: int
    hand: tuple[Card, ...]
    pile: tuple[Card, ...]
    players: int
    """How many are still in the game."""
    next_hand: tuple[Card, ...] = ()
    """In Together, where all hands lie face up."""

    @property
    def room(self) -> int:
        return self.bank - self.total

    @property
    def fitting(self) -> list[Card]:
        """The cards in the hand that leave the bank whole."""
        return [card for card in self.hand if fits(card, self.total, self.bank)]

    @property
    def unseen(self) -> list[Card]:
        """The cards that must be in the stock or in other hands."""
        cards = Counter(DECKS[self.deck].cards)
        cards.subtract(self.hand + self.pile)
        return list(cards.elements())


def view_of(game: Game) -> View:
    """As the player whose turn it is sees it. Take Away is seen in its mirror, as adding."""
    hand, pile = game.hand, game.pile
    if game.mode is Mode.TAKE_AWAY:
        hand, pile = _mirrored(hand), _mirrored(pile)
    next_hand = game.hands[game.seat_after(game.turn)] if game.together else ()
    total = game.bank - game.room
    return View(game.deck, game.bank, total, hand, pile, len(game.seats_in), next_hand)


def _mirrored(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(MIRRORED.get(card, card) for card in cards)
