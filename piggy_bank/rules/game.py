"""A game, and the four moves that take it on: `deal`, `play`, `pay` and `finish`.

Each move gives a new game and one event, so a game can be saved between any two things shown.
"""

from collections.abc import Iterable
from enum import StrEnum
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from piggy_bank.rules.cards import DECKS, Card, fits, sum_of
from piggy_bank.rules.events import Began, Broke, Dealt, Played, Won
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
    """Top last."""
    total: int = 0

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
    def last_sum(self) -> Sum:
        """How the top card made the total. What a special card found there is not kept."""
        top = self.pile[-1]
        return Sum(self.total - top, top) if isinstance(top, int) else Sum(self.total, 0)

    @property
    def seats_in(self) -> tuple[int, ...]:
        return tuple(seat for seat, gold in enumerate(self.coins) if gold)

    @property
    def richest(self) -> tuple[int, ...]:
        return tuple(seat for seat, gold in enumerate(self.coins) if gold == max(self.coins))

    @property
    def tied(self) -> bool:
        """Someone has run out, but the most gold is shared."""
        return 0 in self.coins and len(self.richest) > 1

    def sum_of(self, card: Card) -> Sum:
        return sum_of(card, self.total, self.bank)

    def fits(self, card: Card) -> bool:
        return fits(card, self.total, self.bank)

    def seat_after(self, seat: int) -> int:
        """The next seat round the table that still has gold."""
        return next((other for other in self.seats_in if other > seat), self.seats_in[0])


def coin_choices(players: int) -> tuple[int, ...]:
    """How much gold each player may start with, as far as the box goes."""
    return tuple(coins for coins in (2, 4, 6, 8) if coins * players <= GOLD_IN_BOX)


def new_game(deck: str, players: int, coins: int, youngest: int, seed: int) -> tuple[Game, Began]:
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
    banks = DECKS[deck].bank_cards
    game = Game(
        deck=deck,
        starting_coins=coins,
        coins=(coins,) * players,
        banks=tuple(shuffler.sample(banks, len(banks))),
        hands=((),) * players,
        leader=youngest,
        turn=youngest,
        seed=_next_seed(shuffler),
    )
    return game, Began(deck, game.coins)


def deal(game: Game) -> tuple[Game, Dealt]:
    """Shuffle everything, deal five each and turn up a Coin card."""
    _expect(game, Phase.DEAL)
    shuffler = Random(game.seed)
    stock = _shuffled(DECKS[game.deck].cards, shuffler)
    hands = tuple(
        tuple(stock.pop() for _ in range(HAND_SIZE if gold else 0)) for gold in game.coins
    )
    while not isinstance(start := stock[0], int):
        shuffler.shuffle(stock)
    game = replace(
        game,
        phase=Phase.PLAY,
        hands=hands,
        stock=tuple(stock[1:]),
        pile=(start,),
        total=start,
        seed=_next_seed(shuffler),
    )
    return game, Dealt(game.bank, start, game.turn, hands)


def play(game: Game, place: int) -> tuple[Game, Played]:
    """Play the card at `place` in the hand; the card drawn takes its place."""
    _expect(game, Phase.PLAY)
    if place not in range(len(game.hand)):
        raise IllegalMoveError(f"seat {game.turn} has no card at place {place}")
    seat, card = game.turn, game.hand[place]
    game = replace(game, pile=(*game.pile, card), total=game.sum_of(card).after)
    if game.total > game.bank:
        game = replace(_swap(game, place), phase=Phase.PAY)
        return game, Played(seat, card, game.total, drew=None)
    if not game.stock:
        game = _restock(game)
    drew = game.stock[0]
    game = replace(_swap(game, place, drew), stock=game.stock[1:], turn=game.seat_after(seat))
    return game, Played(seat, card, game.total, drew)


def pay(game: Game) -> tuple[Game, Broke]:
    """Whoever broke the bank gives up a gold coin, and the cards are gathered in."""
    _expect(game, Phase.PAY)
    breaker = game.turn
    game = replace(game, coins=tuple(g - (s == breaker) for s, g in enumerate(game.coins)))
    leader = game.seat_after(game.leader)
    game = replace(
        game,
        phase=Phase.FINISH if 0 in game.coins and not game.tied else Phase.DEAL,
        banks=(*game.banks[1:], game.bank),
        hands=((),) * len(game.hands),
        stock=(),
        pile=(),
        total=0,
        leader=leader,
        turn=leader,
    )
    return game, Broke(breaker, game.coins)


def finish(game: Game) -> tuple[Game, Won]:
    """The one player with the most gold wins."""
    _expect(game, Phase.FINISH)
    return replace(game, phase=Phase.OVER), Won(game.richest[0])


def _expect(game: Game, move: Phase) -> None:
    if game.phase is not move:
        raise IllegalMoveError(f"cannot {move} now: the game is at '{game.phase}'")


def _swap(game: Game, place: int, *drawn: Card) -> Game:
    hands = list(game.hands)
    hands[game.turn] = game.hand[:place] + drawn + game.hand[place + 1 :]
    return replace(game, hands=tuple(hands))


def _restock(game: Game) -> Game:
    """The pile, except its top card, becomes the new stock."""
    shuffler = Random(game.seed)
    stock = tuple(_shuffled(game.pile[:-1], shuffler))
    return replace(game, stock=stock, pile=game.pile[-1:], seed=_next_seed(shuffler))


def _shuffled(cards: Iterable[Card], shuffler: Random) -> list[Card]:
    pack = list(cards)
    shuffler.shuffle(pack)
    return pack


def _next_seed(shuffler: Random) -> int:
    return shuffler.getrandbits(53)  # as many as any JSON reader keeps exactly
