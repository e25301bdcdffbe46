"""The cards, what each does to the total, and the decks that they come in."""

from enum import StrEnum

from msgspec import Struct

from piggy_bank.rules.modes import Mode
from piggy_bank.rules.sums import Sum


class Special(StrEnum):
    PIG_OUT = "pig_out"
    OINK_OINK = "oink_oink"


Card = int | Special
"""A Coin card is its value."""

SPECIALS = (Special.PIG_OUT, Special.OINK_OINK) * 2


def sum_of(card: Card, total: int, bank: int, mode: Mode = Mode.ADD) -> Sum:
    """What playing `card` does to the running total."""
    if isinstance(card, int):
        return Sum(total, -card if mode is Mode.TAKE_AWAY else card)
    return Sum.between(total, bank if card is Special.PIG_OUT else 0)


def is_safe(total: int, bank: int) -> bool:
    """A full bank is, and so is an empty one."""
    return 0 <= total <= bank


def fits(card: Card, total: int, bank: int, mode: Mode = Mode.ADD) -> bool:
    return is_safe(sum_of(card, total, bank, mode).after, bank)


class Deck(Struct, frozen=True):
    coin_cards: tuple[int, ...]
    bank_cards: tuple[int, ...]
    unit: int
    """What one counting coin is worth."""

    @property
    def highest_total(self) -> int:
        return max(self.bank_cards) + max(self.coin_cards)

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.coin_cards + SPECIALS

    def cards_for(self, mode: Mode) -> tuple[Card, ...]:
        """All that is shuffled and dealt."""
        return self.coin_cards if mode is Mode.TOGETHER else self.cards


DECKS = {
    "little": Deck((1,) * 14 + (2, 3) * 13, (5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10), unit=1),
    "classic": Deck((1, 2, 3, 4, 5) * 8, tuple(range(10, 21)), unit=1),
    "fives": Deck((5, 10, 15, 20) * 10, tuple(range(25, 76, 5)), unit=5),
}
