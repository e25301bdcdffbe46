"""A game of any of the three kinds as it stands, and how one begins. `moves.py` takes it on."""

from enum import StrEnum
from random import Random

from msgspec import Struct

from piggy_bank.rules.cards import DECKS, Card, fits, is_safe, sum_of
from piggy_bank.rules.events import Began
from piggy_bank.rules.modes import GOLD_TO_WIN, Mode, Side
from piggy_bank.rules.sums import Sum

PLAYERS = range(2, 5)
HAND_SIZE = 5
GOLD_IN_BOX = 18


class IllegalMoveError(ValueError):
    """The rules do not allow this; the game is as it was."""


class Phase(StrEnum):
    """The move that a game waits for."""

    DEAL = "deal"
    PLAY = "play"
    PAY = "pay"
    FINISH = "finish"
    OVER = "over"


class Game(Struct, frozen=True, forbid_unknown_fields=True):
    deck: str
    starting_coins: int
    coins: tuple[int, ...]
    """Each seat's gold."""
    banks: tuple[int, ...]
    """The Piggy Bank cards, top first."""
    hands: tuple[tuple[Card, ...], ...]
    leader: int
    turn: int
    seed: int
    """Decides the next shuffle, so that a saved game carries on exactly."""
    phase: Phase = Phase.DEAL
    stock: tuple[Card, ...] = ()
    """Top first."""
    pile: tuple[Card, ...] = ()
    """Top last. In Together it is all the used cards, and is kept from bank to bank."""
    total: int = 0
    """What is in the bank. Only a card that takes too many leaves it below zero."""
    mode: Mode = Mode.ADD
    team: int = 0
    magpie: int = 0
    """Together's gold. The seats have none of their own."""

    @property
    def bank(self) -> int:
        return self.banks[0]

    @property
    def unit(self) -> int:
        return DECKS[self.deck].unit

    @property
    def hand(self) -> tuple[Card, ...]:
        """The cards of the player whose turn it is."""
        return self.hands[self.turn]

    @property
    def together(self) -> bool:
        return self.mode is Mode.TOGETHER

    @property
    def room(self) -> int:
        """How much more the cards can put in, or in Take Away take out."""
        return self.total if self.mode is Mode.TAKE_AWAY else self.bank - self.total

    @property
    def broken(self) -> bool:
        return not is_safe(self.total, self.bank)

    @property
    def last_card(self) -> Card | None:
        """None until a card has gone into this bank."""
        return self.pile[-1] if self.pile and (self.total or not self.together) else None

    @property
    def last_sum(self) -> Sum:
        """How the top card made the total. What a special card found there is not kept."""
        top = self.last_card
        change = self.sum_of(top).change if isinstance(top, int) else 0
        return Sum(self.total - change, change)

    @property
    def fitting(self) -> list[int]:
        """The places in the hand whose cards leave the bank whole."""
        return [place for place, card in enumerate(self.hand) if self.fits(card)]

    @property
    def must_swap(self) -> bool:
        """In Together no bank breaks by bad luck."""
        return self.together and not self.fitting

    @property
    def seats_in(self) -> tuple[int, ...]:
        return tuple(seat for seat, gold in enumerate(self.coins) if gold or self.together)

    @property
    def richest(self) -> tuple[int, ...]:
        return tuple(seat for seat, gold in enumerate(self.coins) if gold == max(self.coins))

    @property
    def tied(self) -> bool:
        """Someone has run out, but the most gold is shared."""
        return len(self.seats_in) < len(self.coins) and len(self.richest) > 1

    @property
    def score(self) -> dict[Side, int]:
        return {Side.TEAM: self.team, Side.MAGPIE: self.magpie}

    @property
    def scorer(self) -> Side:
        """Who gets the gold for this bank in Together, once it is full or broken."""
        return Side.MAGPIE if self.broken else Side.TEAM

    @property
    def winner(self) -> int | Side | None:
        if self.together:
            return next((side for side in Side if self.score[side] >= GOLD_TO_WIN[side]), None)
        return self.richest[0] if 0 in self.coins and not self.tied else None

    @property
    def in_first_round(self) -> bool:
        return min(self.coins) == self.starting_coins and not any(self.score.values())

    def sum_of(self, card: Card) -> Sum:
        return sum_of(card, self.total, self.bank, self.mode)

    def fits(self, card: Card) -> bool:
        return fits(card, self.total, self.bank, self.mode)

    def seat_after(self, seat: int) -> int:
        """The next seat round the table that is still in the game."""
        return next((other for other in self.seats_in if other > seat), self.seats_in[0])


def coin_choices(players: int) -> tuple[int, ...]:
    """How much gold each player may start with, as far as the box goes."""
    return tuple(coins for coins in (2, 4, 6, 8) if coins * players <= GOLD_IN_BOX)


def new_game(
    deck: str, players: int, coins: int, youngest: int, seed: int, mode: Mode = Mode.ADD
) -> tuple[Game, Began]:
    """Share out the gold and shuffle the Piggy Bank cards."""
    if deck not in DECKS:
        raise IllegalMoveError(f"there is no deck {deck!r}; choose from {', '.join(DECKS)}")
    if players not in PLAYERS:
        raise IllegalMoveError(f"a game takes 2 to 4 players, not {players}")
    if coins not in coin_choices(players):
        allowed = " or ".join(map(str, coin_choices(players)))
        raise IllegalMoveError(f"{players} players start with {allowed} gold coins, not {coins}")
    if youngest not in range(players):
        raise IllegalMoveError(f"there is no seat {youngest}")
    shuffler = Random(seed)
    coins = 0 if mode is Mode.TOGETHER else coins
    banks = DECKS[deck].bank_cards
    game = Game(
        deck=deck,
        starting_coins=coins,
        coins=(coins,) * players,
        banks=tuple(shuffler.sample(banks, len(banks))),
        hands=((),) * players,
        leader=youngest,
        turn=youngest,
        seed=next_seed(shuffler),
        mode=mode,
    )
    return game, Began(deck, game.coins, mode)


def next_seed(shuffler: Random) -> int:
    return shuffler.getrandbits(53)  # as many as any JSON reader keeps exactly
