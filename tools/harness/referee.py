"""Replays the game records of a trace against the rules."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import copy
from typing import Any

import msgspec
from msgspec.structs import replace

from piggy_bank.family.family import Family
from piggy_bank.rules.cards import DECKS, Card
from piggy_bank.rules.events import Began, Broke, Dealt, Played, Scored, Swapped, Won
from piggy_bank.rules.game import HAND_SIZE, Game, Phase, new_game
from piggy_bank.rules.modes import Mode
from piggy_bank.rules.moves import finish, pay, take_turn

KINDS = "game", "deal", "play", "swap", "break", "score", "win"
Move = Began | Dealt | Played | Swapped | Broke | Scored | Won


class FaultError(Exception):
    """The game has done something that it never should."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise FaultError(otherwise)


class Referee:
    """A record that is illegal, repeated or missing is a `FaultError`."""

    def __init__(self) -> None:
        self.game: Game | None = None
        """The game in progress, as far as the records show it: the stock is never seen."""
        self._asked = False

    def follow(self, records: Iterable[dict[str, Any]]) -> None:
        for record in records:
            if record["kind"] == "scene" and record["name"] in ("question", "table"):
                self._asked = record["name"] == "question"
            elif record["kind"] in KINDS:
                try:
                    self._take(msgspec.convert(record, Move))
                except (ValueError, FaultError) as error:
                    raise FaultError(f"{record}: {error}") from error

    def check(self, family: Family) -> None:
        """`family` must hold the very position that the records have led to."""
        traced, saved = _position(self.game), _position(family.match and family.match.game)
        require(traced == saved, f"the trace is at {traced}, but the save is at {saved}")

    def catch_up(self, family: Family) -> bool:
        """Take the one legal move that leads to `family`, if a kill lost its record."""
        saved = family.match.game if family.match else None
        if _position(saved) == _position(self.game):
            return False
        for move in _moves_that_might_lead(self.game, saved):
            trial = copy(self)
            with suppress(ValueError, FaultError):
                trial._take(move)
                trial.check(family)
                self._take(move)
                return True
        return False

    def _take(self, event: Move) -> None:
        game = self.game
        if isinstance(event, Began):
            require(not game or self._asked, "a game was abandoned without asking")
            gold = event.coins[0] or 2  # Together shares none out
            self.game, due = new_game(event.deck, len(event.coins), gold, 0, 0, event.mode)
            self._asked = False
        elif game is None:
            raise FaultError("no game is in progress")
        elif isinstance(event, Dealt):
            self.game, due = _dealt(game, event), event
        elif isinstance(event, Played | Swapped):
            self.game, due = _played(game, event)
        elif isinstance(event, Broke | Scored):
            self.game, due = pay(game)
        else:
            self.game, due = None, finish(game)[1]
        require(event == due, f"the rules give {due}")


def _moves_that_might_lead(game: Game | None, saved: Game | None) -> Iterator[Move]:
    if saved:
        yield Began(saved.deck, saved.coins, saved.mode)
    if game and not saved and game.winner is not None:
        yield Won(game.winner)
    if game and saved and len(game.hands) == len(saved.hands):
        yield Broke(game.turn, saved.coins)
        yield Scored(saved.team, saved.magpie)
        yield Dealt(saved.bank, saved.last_sum.size, saved.leader, saved.hands)
        for drew in (*saved.hands[game.turn], None):
            if saved.pile:
                yield Played(game.turn, saved.pile[-1], saved.total, drew)
            if drew:
                yield from (Swapped(game.turn, card, drew) for card in game.hand)


def _dealt(game: Game, deal: Dealt) -> Game:
    require(game.phase is Phase.DEAL, "it is not time to deal")
    require(deal.bank in DECKS[game.deck].bank_cards, "the deck has no such bank")
    sizes = [HAND_SIZE * (seat in game.seats_in) for seat in range(len(game.hands))]
    require([*map(len, deal.hands)] == sizes, "a hand is the wrong size")
    require(game.in_first_round or deal.first == game.leader, "the wrong seat leads")
    require(bool(deal.start) != game.together, "only Together turns up no card")
    require(not any(game.hands) or _sorted(deal.hands) == _sorted(game.hands), "hands changed")
    total = deal.bank - deal.start if game.mode is Mode.TAKE_AWAY else deal.start
    game = replace(game, phase=Phase.PLAY, banks=(deal.bank,), hands=deal.hands, total=total)
    return replace(game, leader=deal.first, turn=deal.first)


def _played(game: Game, move: Played | Swapped) -> tuple[Game, Played | Swapped]:
    require(move.card in game.hand, f"seat {game.turn} is to play, and holds no such card")
    return take_turn(replace(game, stock=(move.drew or 0,)), game.hand.index(move.card))


def _sorted(hands: Iterable[Iterable[Card]]) -> list[list[str]]:
    return [sorted(map(str, hand)) for hand in hands]


def _position(game: Game | None) -> tuple[object, ...]:
    if game is None:
        return ()
    standing = game.mode, game.deck, game.phase, game.coins, game.score, _sorted(game.hands)
    if game.phase not in (Phase.PLAY, Phase.PAY):
        return standing
    return *standing, game.bank, game.total, game.turn
