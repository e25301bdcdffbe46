"""What the table, the round's end and the guided round have in common."""

from random import Random

from pygame import FRect

from piggy_bank.family.seats import Match
from piggy_bank.pigs.characters import Pig
from piggy_bank.pigs.strategies import think
from piggy_bank.pigs.view import view_of
from piggy_bank.rules.events import Event
from piggy_bank.rules.game import Game
from piggy_bank.rules.modes import Mode
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.pause import PAUSE_ART, PausableScreen
from piggy_bank.speech import games
from piggy_bank.stage.pictures import Backdrop
from piggy_bank.stage.timeline import Script, Task, until
from piggy_bank.widgets.characters.creature import BY_THE_TABLE
from piggy_bank.widgets.table import bank, shows
from piggy_bank.widgets.table.tabletop import Tabletop

THOUGHTS_A_FRAME = 14
SECOND_LOOK_SECONDS = 0.9
"""Deaf for this long, so that a double tap does not pass for a second choice."""
BY_DAY, AT_DUSK = Backdrop("backdrops/table"), Backdrop("backdrops/table-at-dusk")
SHOWN_LATER = {
    Mode.ADD: bank.BURST,
    Mode.TAKE_AWAY: (shows.MOTH,),
    Mode.TOGETHER: (*bank.BURST, shows.RAINBOW),
}


class TableScreen(PausableScreen):
    """A screen that shows a match on the table."""

    creatures = BY_THE_TABLE

    def __init__(self, context: Context, match: Match) -> None:
        mode = match.game.mode
        self.backdrop = AT_DUSK if mode is Mode.TAKE_AWAY else BY_DAY
        self.ahead = (*PAUSE_ART, *bank.FACES.values(), *SHOWN_LATER[mode])
        super().__init__(context)
        self.match = match
        if match is self.family.match:
            self.players = self.family.people_at(match.table)
        self.tabletop = self.content.add(Tabletop(self.cues, match, self.family))

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def only_pigs_left(self) -> bool:
        return all(isinstance(self.match.table.seats[seat], Pig) for seat in self.game.seats_in)

    def fit(self, visible: FRect) -> None:
        super().fit(visible)
        self.tabletop.tally.sum_board.fit(visible)

    def commit(self, game: Game, event: Event) -> Script:
        """Take a move, and wait the moment that it takes to save."""
        self.match.game = game
        return until(self.context.keep(event).is_set)

    def ponder(self, pig: Pig) -> Task[int]:
        """A pig picks its card, a little in each frame."""
        # Its luck comes from the position, so a game that is carried on goes the same way.
        luck = Random(self.game.seed + len(self.game.pile))
        thinking = think(pig, view_of(self.game), luck)
        try:
            while True:
                for _ in range(THOUGHTS_A_FRAME):
                    next(thinking)
                yield
        except StopIteration as decided:
            place: int = decided.value
            return place

    def give_a_second_look(self, place: int) -> None:
        """A card shakes its head, and the bank shows what it would do."""
        self.context.director.guard(SECOND_LOOK_SECONDS)
        self.cues.sound("hmm")
        self.tabletop.hands.balk(place)
        self.tabletop.tally.bank.preview(int(self.game.hand[place]))

    def tell_of_the_room(self, helper: int) -> Script:
        """A helping pig says what it has left."""
        seat, room = self.tabletop.seats[helper], self.game.room
        self.cues.tell(games.left_room(Pig(seat.who), room))
        self.cues.start(seat.remark(room, room // self.game.unit))
        return self.cues.quiet()
