"""A pig's turn, and what it has to say about the numbers."""

from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.events import Swapped
from piggy_bank.rules.game import Phase
from piggy_bank.rules.modes import Mode
from piggy_bank.rules.moves import take_turn
from piggy_bank.scenes.common.table_screen import TableScreen
from piggy_bank.scenes.table.questions import gap_is_due
from piggy_bank.speech import games, lines
from piggy_bank.speech.line import Line
from piggy_bank.stage.timeline import Script, together

THINKING_SECONDS = {Pig.GENTLE: 0.2, Pig.STEADY: 0.3, Pig.CLEVER: 0.35}
PIG_TURN_SECONDS = 3.75
"""At most, so that three pigs never keep a child waiting for twelve seconds."""
FLIGHT_SECONDS = 0.6
REMARK_CHANCE = 0.4


class PigTurn:
    def __init__(self, table: TableScreen, pig: Pig) -> None:
        self.table, self.pig = table, pig
        self.cues, self.tabletop = table.cues, table.tabletop
        self.game = table.game
        """As it stood when the turn began."""
        self.seat = self.tabletop.seats[self.game.turn]

    def take(self) -> Script:
        place = yield from self.table.ponder(self.pig)
        game, moved = take_turn(self.game, place)
        if isinstance(moved, Swapped):
            self.cues.tell(games.PIG_SWAPS[self.pig])
            yield from self.seat.think(THINKING_SECONDS[self.pig])
            yield from self.table.commit(game, moved)
            yield from together(self.tabletop.swap(moved, place), self.cues.quiet())
            return
        sum_ = self.game.sum_of(moved.card)
        yield from self._begin(lines.new_total(moved.card, sum_))
        yield from self.table.commit(game, moved)
        yield from together(self.tabletop.lay_down(moved, place, sum_), self.cues.quiet())
        yield from self.tabletop.add_up(sum_, moved, place, aloud=False)
        if game.together:
            yield from self._say_what_is_left()
        elif isinstance(moved.card, int) and not game.room:
            self.cues.start(self.tabletop.tally.shows.just_right())

    def _begin(self, total: Line) -> Script:
        """Words give way to a long sum; the sun behind the pig still shows whose turn it is."""
        game, table = self.game, self.table.match.table
        pigs, pieces = len(table.seats) - len(table.animals), game.room // game.unit
        remark = games.only_so_many(self.pig, game.mode, pieces)
        if (
            not game.together
            and pieces in games.FEW
            and self.cues.rng.random() < REMARK_CHANCE
            and (pigs < len(Pig) or self._has_time_for(remark, total))
        ):
            self.cues.tell(remark)
            self.cues.start(self.seat.remark(pieces, pieces, coins=game.mode is Mode.TAKE_AWAY))
            return self.seat.think(THINKING_SECONDS[self.pig], bubble=False)
        # A helper keeps its time for saying what it has left.
        unhurried = len(table.seats) == 2 and not game.together
        hurried = pigs == len(Pig) and game.together
        if unhurried or (self._has_time_for(lines.TURN[self.pig], total) and not hurried):
            self.cues.tell(lines.TURN[self.pig])
        return self.seat.think(THINKING_SECONDS[self.pig])

    def _has_time_for(self, *said: Line) -> bool:
        talk = sum(map(self.table.context.soundtrack.language.seconds, said))
        return talk + FLIGHT_SECONDS <= PIG_TURN_SECONDS

    def _say_what_is_left(self) -> Script:
        """To a person who can fill it. One who is about to be asked is not told how much."""
        game = self.table.game
        to_a_pig = isinstance(self.table.match.table.seats[game.turn], Pig)
        if game.phase is Phase.PLAY and game.room in game.hand and not to_a_pig:
            self.seat.portrait.cheer()
            if gap_is_due(self.table):
                yield from self.cues.say(games.LEFT_SOME_ROOM[self.pig])
            else:
                yield from self.table.tell_of_the_room(self.game.turn)
