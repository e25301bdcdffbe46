"""The game in progress: beginning one, and the screens that show it."""

from functools import partial

from pygame import FRect

from piggy_bank.pigs.characters import Pig
from piggy_bank.pigs.strategies import think
from piggy_bank.pigs.view import view_of
from piggy_bank.rules.events import Event
from piggy_bank.rules.game import Game, new_game
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.pause import PausableScreen
from piggy_bank.speech import lines
from piggy_bank.stage.pictures import Backdrop
from piggy_bank.stage.timeline import Script, Task, together, until, wait
from piggy_bank.storage.people import Lesson
from piggy_bank.storage.save import Match
from piggy_bank.widgets import bank
from piggy_bank.widgets.board import Board
from piggy_bank.widgets.portrait import Mood

THOUGHTS_A_FRAME = 4


def start_game(context: Context, guided: bool = False) -> None:
    """Begin at the table last set up, after the guided round if a child there is new."""
    save = context.save
    people = save.people_at(save.table)
    if guided or any(one.is_child and Lesson.GUIDED_ROUND not in one.lessons for one in people):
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


class BoardScreen(PausableScreen):
    """A screen that shows a match on the table."""

    backdrop = Backdrop("backdrops/table")
    farm = (("bird", (392, 194), 0.55), ("flower", (916, 204), 0.55))
    ahead = (*bank.FACES.values(), *bank.SHARDS, bank.CRACKS, bank.POP)

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self.match = match
        people = {person.animal: person for person in self.save.people_at(match.table)}
        self.board = self.set.add(Board(self.cues, match, people))

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def only_pigs_left(self) -> bool:
        return all(isinstance(self.match.table.seats[seat], Pig) for seat in self.game.seats_in)

    def fit(self, visible: FRect) -> None:
        super().fit(visible)
        self.board.tally.board.fit(visible)

    def commit(self, game: Game, event: Event) -> Script:
        """Take a move, and wait the moment that it takes to save."""
        self.match.game = game
        return until(self.context.keep(event).is_set)

    def ponder(self, pig: Pig) -> Task[int]:
        """A pig picks its card, a little in each frame."""
        thinking = think(pig, view_of(self.game), self.context.rng)
        try:
            while True:
                for _ in range(THOUGHTS_A_FRAME):
                    next(thinking)
                yield
        except StopIteration as decided:
            place: int = decided.value
            return place

    def break_the_bank(self) -> Script:
        """The bank bursts, and the reason is shown and said."""
        tally, game = self.board.tally, self.game
        for seat in self.board.seats:
            seat.feel(Mood.SURPRISED)
        yield from tally.bank.burst()
        tally.board.show_too_many(game.total, game.bank)
        yield from self.cues.say(lines.more_than(game.total, game.bank), vital=True)

    def pay_up(self, breaker: int) -> Script:
        """A gold coin flies away, and the bank is whole again. A pig laughs it off."""
        seat = self.board.seats[breaker]
        for other in self.board.seats:
            other.feel(Mood.CONTENT)
        yield from together(
            self.cues.say(lines.PAYS[seat.who]), seat.pay(), self.board.tally.bank.mend()
        )
        seat.portrait.cheer()
        if isinstance(seat.who, Pig):
            seat.portrait.oink()
            yield from wait(0.3)
            self.cues.tell(lines.PIG_LAUGHS[seat.who])
