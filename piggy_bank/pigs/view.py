"""What a player can see from their seat. A pig is given this, and never the game."""

from collections import Counter

from msgspec import Struct

from piggy_bank.rules.cards import DECKS, Card, fits
from piggy_bank.rules.game import Game


class View(Struct, frozen=True):
    deck: str
    bank: int
    total: int
    hand: tuple[Card, ...]
    pile: tuple[Card, ...]
    players: int
    """How many are still in the game."""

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
    """The game as the player whose turn it is sees it."""
    return View(game.deck, game.bank, game.total, game.hand, game.pile, len(game.seats_in))
