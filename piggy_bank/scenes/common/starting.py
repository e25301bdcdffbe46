"""Beginning a game."""

from functools import partial

from piggy_bank.family.people import Lesson
from piggy_bank.family.seats import Match
from piggy_bank.rules.game import new_game
from piggy_bank.scenes.common.context import Context


def start_game(context: Context, guided: bool = False) -> None:
    """Begin at the table last set up, after the guided round if a child there is new."""
    family = context.family
    if guided or any(
        one.has_yet_to_meet(Lesson.GUIDED_ROUND) for one in family.people_at(family.table)
    ):
        context.go.tutorial(then=partial(_begin, context))
    else:
        _begin(context)


def _begin(context: Context) -> None:
    family, table = context.family, context.family.table
    seed = context.rng.getrandbits(53)
    game, began = new_game(
        table.deck, len(table.seats), table.coins, family.youngest_seat(table), seed
    )
    family.match = Match(table, game)
    context.keep(began)
    context.go.table()
