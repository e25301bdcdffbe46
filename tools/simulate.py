"""Play games without a window, and print each side's share of wins and the games' length."""

import argparse
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import NoReturn

import msgspec

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # to run from a bare checkout

from piggy_bank.pigs.characters import Pig
from piggy_bank.pigs.strategies import choose
from piggy_bank.pigs.view import View, view_of
from piggy_bank.rules.cards import DECKS
from piggy_bank.rules.events import Dealt, Event, Played, Scored, Swapped, Won
from piggy_bank.rules.game import Game, IllegalMoveError, Phase, new_game
from piggy_bank.rules.modes import Mode, Side
from piggy_bank.rules.moves import deal, finish, pay, take_turn
from tools.measure.stand_ins import careful, filler, greedy, tapper

STRATEGIES: dict[str, Callable[[View, Random], int]] = {
    **{pig.value: partial(choose, pig) for pig in Pig},
    **{stand_in.__name__: stand_in for stand_in in (tapper, careful, greedy, filler)},
}


def play_out(
    seats: Sequence[str], deck: str, coins: int, rng: Random, mode: Mode = Mode.ADD
) -> Iterator[tuple[Game, Event]]:
    """Each event of one whole game, with the game as it then stands."""
    event: Event
    game, event = new_game(deck, len(seats), coins, 0, rng.getrandbits(53), mode)
    yield game, event
    while game.phase is not Phase.OVER:
        match game.phase:
            case Phase.DEAL:
                game, event = deal(game)
            case Phase.PLAY:
                game, event = take_turn(game, STRATEGIES[seats[game.turn]](view_of(game), rng))
            case Phase.PAY:
                game, event = pay(game)
            case Phase.FINISH:
                game, event = finish(game)
        yield game, event


def simulate(
    seats: Sequence[str], deck: str, coins: int, games: int, seed: int, mode: Mode = Mode.ADD
) -> Iterator[Event]:
    """The events of one game after another."""
    rng = Random(seed)
    for _ in range(games):
        for _game, event in play_out(seats, deck, coins, rng, mode):
            yield event


def summary(seats: Sequence[str], events: Iterable[Event]) -> Iterator[str]:
    kinds: Counter[type[Event]] = Counter()
    wins: Counter[int | Side] = Counter()
    fills: Counter[int] = Counter()
    bank = 0
    for event in events:
        kinds[type(event)] += 1
        match event:
            case Dealt():
                bank = event.bank
            case Played():
                fills[event.seat] += event.total == bank
            case Won():
                wins[event.seat] += 1
    games, turns = kinds[Won], kinds[Played] + kinds[Swapped]
    players = {seat: f"seat {seat}  {name:<8}" for seat, name in enumerate(seats)}
    sides = {side: f"{side:<16}" for side in Side}
    for who, name in (sides if kinds[Scored] else players).items():
        yield f"{name} wins {wins[who] / games:6.1%}  ({wins[who]} of {games})"
    for seat, name in players.items() if kinds[Scored] else ():
        yield f"{name} fills {fills[seat] / max(1, fills.total()):5.1%} of the full banks"
    yield f"a game averages {kinds[Dealt] / games:.1f} rounds and {turns / games:.1f} turns"


def transcript(events: Iterable[Event]) -> Iterator[str]:
    return (msgspec.json.format(msgspec.json.encode(event), indent=0).decode() for event in events)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, without the usage above it."""
        self.exit(2, f"{self.prog}: {message}\n")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = Parser(description=__doc__)
    add = parser.add_argument
    names = ", ".join(STRATEGIES)
    add("seats", nargs="+", choices=STRATEGIES, metavar="SEAT", help=f"2 to 4 of: {names}")
    add("--mode", choices=[*map(str, Mode)], default=Mode.ADD, help="default: %(default)s")
    add("--deck", choices=DECKS, default="classic", help="default: %(default)s")
    add("--coins", type=int, default=4, help="each player's gold (default: %(default)s)")
    add("--games", type=int, default=1000, help="default: %(default)s")
    add("--seed", type=int, default=1, help="default: %(default)s")
    add("--transcript", action="store_true", help="print each event as a line of JSON instead")
    flags = parser.parse_args(arguments)
    if flags.games < 1:
        parser.error(f"--games must be at least 1, not {flags.games}")
    events = simulate(
        flags.seats, flags.deck, flags.coins, flags.games, flags.seed, Mode(flags.mode)
    )
    try:
        for line in transcript(events) if flags.transcript else summary(flags.seats, events):
            print(line)
    except IllegalMoveError as error:
        parser.error(str(error))


if __name__ == "__main__":
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # stop quietly when piped into `head`
    main()
