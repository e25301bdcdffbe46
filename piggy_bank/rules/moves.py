"""The moves that take a game on: `deal`, `play` or `swap`, `pay`, and `finish`.

Each move gives a new game and one event, so a game can be saved between any two things shown.
"""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from piggy_bank.rules.cards import DECKS, Card
from piggy_bank.rules.events import Broke, Dealt, Played, Scored, Swapped, Won
from piggy_bank.rules.game import HAND_SIZE, Game, IllegalMoveError, Phase, next_seed
from piggy_bank.rules.modes import Mode, Side


def deal(game: Game) -> tuple[Game, Dealt]:
    """Shuffle everything, deal five each and turn up a Coin card. Together deals only once."""
    _expect(game, Phase.DEAL)
    game = replace(game, phase=Phase.PLAY)
    if any(game.hands):
        return game, Dealt(game.bank, 0, game.turn, game.hands)
    shuffler = Random(game.seed)
    stock = _shuffled(DECKS[game.deck].cards_for(game.mode), shuffler)
    hands = tuple(
        tuple(stock.pop() for _ in range(HAND_SIZE if seat in game.seats_in else 0))
        for seat in range(len(game.hands))
    )
    start = 0
    if not game.together:
        start = _turn_up_a_coin_card(stock, shuffler)
        game = replace(game, total=game.bank if game.mode is Mode.TAKE_AWAY else 0)
        game = replace(game, pile=(start,), total=game.sum_of(start).after)
    game = replace(game, hands=hands, stock=tuple(stock), seed=next_seed(shuffler))
    return game, Dealt(game.bank, start, game.turn, hands)


def play(game: Game, place: int) -> tuple[Game, Played]:
    """Play the card at `place` in the hand; the card drawn takes its place."""
    seat, card = game.turn, _card_at(game, place)
    if game.must_swap:
        raise IllegalMoveError("no card fits, so one must be swapped")
    game = replace(game, pile=(*game.pile, card), total=game.sum_of(card).after)
    if game.broken and not game.together:
        game = replace(_in_place_of(game, place), phase=Phase.PAY)
        return game, Played(seat, card, game.total, drew=None)
    game, drew = _draw(game, place)
    if game.together and game.room <= 0:
        game = replace(game, phase=Phase.PAY, turn=seat)
    return game, Played(seat, card, game.total, drew)


def swap(game: Game, place: int) -> tuple[Game, Swapped]:
    """In Together, with no card that fits: put one under the pile, and draw."""
    seat, card = game.turn, _card_at(game, place)
    if not game.must_swap:
        raise IllegalMoveError("a card may be swapped only in Together, when none fits")
    game, drew = _draw(replace(game, pile=(card, *game.pile)), place)
    return game, Swapped(seat, card, drew)


def take_turn(game: Game, place: int) -> tuple[Game, Played | Swapped]:
    return swap(game, place) if game.must_swap else play(game, place)


def pay(game: Game) -> tuple[Game, Broke | Scored]:
    """Settle the round's gold coin, and put its Piggy Bank card under the others."""
    _expect(game, Phase.PAY)
    game, settled = _score(game) if game.together else _forfeit(game)
    phase = Phase.DEAL if game.winner is None else Phase.FINISH
    banks = (*game.banks[1:], game.bank)
    return replace(game, phase=phase, banks=banks, total=0, turn=game.leader), settled


def finish(game: Game) -> tuple[Game, Won]:
    _expect(game, Phase.FINISH)
    assert game.winner is not None
    return replace(game, phase=Phase.OVER), Won(game.winner)


def _forfeit(game: Game) -> tuple[Game, Broke]:
    """Whoever broke the bank gives up a gold coin, and the cards are gathered in."""
    game = replace(game, coins=tuple(g - (s == game.turn) for s, g in enumerate(game.coins)))
    leader, hands = game.seat_after(game.leader), ((),) * len(game.hands)
    game = replace(game, hands=hands, stock=(), pile=(), leader=leader)
    return game, Broke(game.turn, game.coins)


def _score(game: Game) -> tuple[Game, Scored]:
    """Hands are kept, and the next seat plays."""
    filled = game.scorer is Side.TEAM
    team, magpie = game.team + filled, game.magpie + (not filled)
    game = replace(game, team=team, magpie=magpie, leader=game.seat_after(game.turn))
    return game, Scored(team, magpie)


def _expect(game: Game, move: Phase) -> None:
    if game.phase is not move:
        raise IllegalMoveError(f"cannot {move} now: the game is at '{game.phase}'")


def _card_at(game: Game, place: int) -> Card:
    _expect(game, Phase.PLAY)
    if place not in range(len(game.hand)):
        raise IllegalMoveError(f"seat {game.turn} has no card at place {place}")
    return game.hand[place]


def _turn_up_a_coin_card(stock: list[Card], shuffler: Random) -> int:
    while not isinstance(start := stock[0], int):
        shuffler.shuffle(stock)
    del stock[0]
    return start


def _draw(game: Game, place: int) -> tuple[Game, Card]:
    """And so end the turn."""
    if not game.stock:
        game = _restock(game)
    drew, turn = game.stock[0], game.seat_after(game.turn)
    return replace(_in_place_of(game, place, drew), stock=game.stock[1:], turn=turn), drew


def _in_place_of(game: Game, place: int, *drawn: Card) -> Game:
    hands = list(game.hands)
    hands[game.turn] = game.hand[:place] + drawn + game.hand[place + 1 :]
    return replace(game, hands=tuple(hands))


def _restock(game: Game) -> Game:
    """The pile, except its top card, becomes the new stock."""
    shuffler = Random(game.seed)
    stock = tuple(_shuffled(game.pile[:-1], shuffler))
    return replace(game, stock=stock, pile=game.pile[-1:], seed=next_seed(shuffler))


def _shuffled(cards: Iterable[Card], shuffler: Random) -> list[Card]:
    pack = list(cards)
    shuffler.shuffle(pack)
    return pack
