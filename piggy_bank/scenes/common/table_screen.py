"""What the table, the round's end and the guided round have in common."""

from random import Random

from pygame import FRect

from piggy_bank.family.seats import Match
from piggy_bank.pigs.characters import Pig
from piggy_bank.pigs.strategies import think
from piggy_bank.pigs.view import view_of
from piggy_bank.rules.events import Broke, Event, Scored
from piggy_bank.rules.game import Game
from piggy_bank.rules.modes import Mode
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.pause import PAUSE_ART, PausableScreen
from piggy_bank.speech import games, lines
from piggy_bank.stage.layout import middle
from piggy_bank.stage.motion import throb
from piggy_bank.stage.pictures import Backdrop
from piggy_bank.stage.timeline import Script, Task, after, together, until, wait
from piggy_bank.widgets.characters.creature import BY_THE_TABLE
from piggy_bank.widgets.characters.portrait import Mood
from piggy_bank.widgets.table import bank, shows
from piggy_bank.widgets.table.tabletop import Tabletop

THOUGHTS_A_FRAME = 14
SECOND_LOOK_SECONDS = 0.9
"""Deaf for this long, so that a double tap does not pass for a second choice."""
BY_DAY, AT_DUSK = Backdrop("backdrops/table"), Backdrop("backdrops/table-at-dusk")
BURST = *bank.SHARDS, bank.CRACKS, bank.POP
SHOWN_LATER = {
    Mode.ADD: BURST,
    Mode.TAKE_AWAY: (shows.MOTH,),
    Mode.TOGETHER: (*BURST, shows.RAINBOW),
}


class TableScreen(PausableScreen):
    """A screen that shows a match on the table."""

    creatures = BY_THE_TABLE

    def __init__(self, context: Context, match: Match) -> None:
        mode = match.game.mode
        self.backdrop = AT_DUSK if mode is Mode.TAKE_AWAY else BY_DAY
        self.ahead = (*PAUSE_ART, *bank.FACES.values(), shows.GLORY, *SHOWN_LATER[mode])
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

    def end_the_round(self) -> Script:
        if not self.game.broken:
            return self._celebrate()
        for seat in self.tabletop.seats:
            seat.feel(Mood.SURPRISED)
        return self._shake() if self.game.mode is Mode.TAKE_AWAY else self._burst()

    def hand_out_the_gold(self, settled: Broke | Scored, ended: Game) -> Script:
        """And the bank is whole again, and empty."""
        tally, hoards = self.tabletop.tally, self.tabletop.hoards
        if ended.broken:
            for seat in self.tabletop.seats:
                seat.feel(Mood.CONTENT)
        if isinstance(settled, Broke):
            yield from together(self._pay_up(settled.seat), self._recover(ended))
        elif hoards:
            side, magpie = ended.scorer, hoards.magpie
            yield from together(
                self.cues.say(games.GOLD_FOR[side]),
                hoards.award(side, middle(190)),
                after(0.8, magpie.dance()) if ended.broken else magpie.gape(),
                self._recover(ended),
            )
        tally.bank.show(0, 0, ended.unit)

    def _celebrate(self) -> Script:
        for seat in self.tabletop.seats:
            seat.light(True)
            self.cues.start(after(0.7, seat.rejoice()))
        return self.tabletop.tally.shows.filled()

    def _burst(self) -> Script:
        """The reason is shown and said while the spare coins can be seen."""
        tally, game = self.tabletop.tally, self.game
        tally.sum_board.show_too_many(game.total, game.bank)
        self.cues.flourish(after(0.9, throb(self.tabletop.bank_card, 0.25, 0.7)))
        reason = self.cues.say(lines.more_than(game.total, game.bank), vital=True)
        yield from together(reason, tally.bank.strain())
        yield from tally.bank.burst()
        tally.sum_board.show_total(0)

    def _shake(self) -> Script:
        """The reason is shown and said while the coins that are lacking can be seen."""
        tally, sum_ = self.tabletop.tally, self.game.last_sum
        tally.sum_board.show_too_few(sum_)
        tally.bank.preview(sum_.size)
        yield from self.cues.say(lines.more_than(sum_.size, sum_.before), vital=True)
        tally.sum_board.show_total(0)
        yield from tally.bank.shake()
        self.cues.start(tally.shows.moth())

    def _recover(self, ended: Game) -> Script:
        tally = self.tabletop.tally
        if not ended.broken:
            yield from wait(1.5)
            tally.sum_board.show_total(0)
            yield from tally.bank.pour_out()
        elif ended.mode is not Mode.TAKE_AWAY:
            yield from tally.bank.mend()

    def _pay_up(self, breaker: int) -> Script:
        """A gold coin flies away. A pig laughs it off."""
        seat = self.tabletop.seats[breaker]
        yield from together(self.cues.say(lines.PAYS[seat.who]), seat.pay())
        seat.portrait.cheer()
        if isinstance(seat.who, Pig):
            seat.portrait.oink()
            yield from wait(0.3)
            self.cues.tell(games.PIG_LAUGHS[self.game.mode][seat.who])
