"""Beginning a game."""

from piggy_bank.family.people import Lesson
from piggy_bank.family.seats import Match
from piggy_bank.rules.game import new_game
from piggy_bank.rules.modes import Mode
from piggy_bank.scenes.common.context import Context

GUIDED_ROUNDS = {
    Mode.ADD: Lesson.GUIDED_ROUND,
    Mode.TAKE_AWAY: Lesson.TAKE_AWAY,
    Mode.TOGETHER: Lesson.TOGETHER,
}


def start_game(context: Context, guided: bool = False) -> None:
    """Begin at the table last set up, after the guided round if a child there is new to it."""
    people = context.family.people_at(context.family.next_table)
    mode = context.family.next_table.mode
    lesson = GUIDED_ROUNDS[mode]

    def begin_once_shown() -> None:
        for person in people:
            person.lessons.add(lesson)
        _begin(context)

    new = [person for person in people if person.has_yet_to_meet(lesson)]
    if guided or new:
        pupil = min(new or people, key=lambda person: person.age)
        context.go.tutorial(pupil.animal, mode, then=begin_once_shown)
    else:
        _begin(context)


def _begin(context: Context) -> None:
    family, table = context.family, context.family.next_table
    for person in family.people_at(table):
        person.newcomer = False
        person.progress.visits += 1
    seed = context.rng.getrandbits(53)
    game, began = new_game(
        table.deck, len(table.seats), table.coins, family.youngest_seat(table), seed, table.mode
    )
    family.match = Match(table, game)
    context.keep(began)
    context.go.table()
