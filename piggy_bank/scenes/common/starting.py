"""Beginning a game."""

from piggy_bank.family.people import Lesson
from piggy_bank.family.seats import Match
from piggy_bank.rules.game import new_game
from piggy_bank.scenes.common.context import Context


def start_game(context: Context, guided: bool = False) -> None:
    """Begin at the table last set up, after the guided round if a child there is new."""
    people = context.family.people_at(context.family.next_table)

    def begin_once_shown() -> None:
        for person in people:
            person.lessons.add(Lesson.GUIDED_ROUND)
        _begin(context)

    new = [person for person in people if person.has_yet_to_meet(Lesson.GUIDED_ROUND)]
    if guided or new:
        pupil = min(new or people, key=lambda person: person.age)
        context.go.tutorial(pupil.animal, then=begin_once_shown)
    else:
        _begin(context)


def _begin(context: Context) -> None:
    family, table = context.family, context.family.next_table
    for person in family.people_at(table):
        person.newcomer = False
        person.progress.visits += 1
    seed = context.rng.getrandbits(53)
    game, began = new_game(
        table.deck, len(table.seats), table.coins, family.youngest_seat(table), seed
    )
    family.match = Match(table, game)
    context.keep(began)
    context.go.table()
