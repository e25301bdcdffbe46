"""Beginning a game."""

from functools import partial

from piggy_bank.rules.game import new_game
from piggy_bank.scenes.common.context import Context
from piggy_bank.storage.people import Lesson
from piggy_bank.storage.save import Match


def start_game(context: Context, guided: bool = False) -> None:
    """Begin at the table last set up, after the guided round if a child there is new."""
    save = context.save
    if guided or any(
        one.has_yet_to_meet(Lesson.GUIDED_ROUND) for one in save.people_at(save.table)
    ):
        context.go.tutorial(then=partial(_begin, context))
    else:
        _begin(context)


def _begin(context: Context) -> None:
    save, table = context.save, context.save.table
    seed = context.rng.getrandbits(53)
    game, began = new_game(
        table.deck, len(table.seats), table.coins, save.youngest_seat(table), seed
    )
    save.match = Match(table, game)
    context.keep(began)
    context.go.table()
