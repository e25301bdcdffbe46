"""What the table, the round's end and the guided round have in common."""

from random import Random

from pygame import FRect

from piggy_bank.family.seats import Match
from piggy_bank.pigs.characters import Pig
from piggy_bank.pigs.strategies import think
from piggy_bank.pigs.view import view_of
from piggy_bank.rules.events import Event
from piggy_bank.rules.game import Game
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.pause import PAUSE_ART, PausableScreen
from piggy_bank.speech import lines
from piggy_bank.stage.motion import throb
from piggy_bank.stage.pictures import Backdrop
from piggy_bank.stage.timeline import Script, Task, after, together, until, wait
from piggy_bank.widgets.characters.creature import BY_THE_TABLE
from piggy_bank.widgets.characters.portrait import Mood
from piggy_bank.widgets.table import bank
from piggy_bank.widgets.table.tabletop import Tabletop

THOUGHTS_A_FRAME = 14


class TableScreen(PausableScreen):
    """A screen that shows a match on the table."""

    backdrop = Backdrop("backdrops/table")
    creatures = BY_THE_TABLE
    ahead = (*PAUSE_ART, *bank.FACES.values(), *bank.SHARDS, bank.CRACKS, bank.POP)

    def __init__(self, context: Context, match: Match) -> None:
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

    def break_the_bank(self) -> Script:
        """The reason is shown and said while the spare coins can be seen. Then it bursts."""
        tally, game = self.tabletop.tally, self.game
        for seat in self.tabletop.seats:
            seat.feel(Mood.SURPRISED)
        tally.sum_board.show_too_many(game.total, game.bank)
        self.cues.flourish(after(0.9, throb(self.tabletop.bank_card, 0.25, 0.7)))
        reason = self.cues.say(lines.more_than(game.total, game.bank), vital=True)
        yield from together(reason, tally.bank.strain())
        yield from tally.bank.burst()
        tally.sum_board.show_total(0)

    def pay_up(self, breaker: int) -> Script:
        """A gold coin flies away, and the bank is whole again. A pig laughs it off."""
        seat = self.tabletop.seats[breaker]
        for other in self.tabletop.seats:
            other.feel(Mood.CONTENT)
        yield from together(
            self.cues.say(lines.PAYS[seat.who]), seat.pay(), self.tabletop.tally.bank.mend()
        )
        seat.portrait.cheer()
        if isinstance(seat.who, Pig):
            seat.portrait.oink()
            yield from wait(0.3)
            self.cues.tell(lines.PIG_LAUGHS[seat.who])
