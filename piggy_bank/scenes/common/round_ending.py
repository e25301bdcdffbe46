"""How a round ends on the table: the bank has its show, and then a gold coin moves."""

from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.events import Broke, Scored
from piggy_bank.rules.game import Game
from piggy_bank.rules.modes import Mode
from piggy_bank.speech import games, lines
from piggy_bank.stage.layout import middle
from piggy_bank.stage.motion import throb
from piggy_bank.stage.timeline import Script, after, together, wait
from piggy_bank.widgets.characters.portrait import Mood
from piggy_bank.widgets.table.shows import overflow
from piggy_bank.widgets.table.tabletop import Tabletop


class RoundEnding:
    def __init__(self, tabletop: Tabletop, game: Game) -> None:
        """`game` is as the last card left it."""
        self._tabletop, self._game = tabletop, game
        self._cues, self._tally = tabletop.cues, tabletop.tally

    def show(self) -> Script:
        if not self._game.broken:
            return self._celebrate()
        self._all_feel(Mood.SURPRISED)
        return self._shake() if self._game.mode is Mode.TAKE_AWAY else self._burst()

    def hand_out_the_gold(self, settled: Broke | Scored) -> Script:
        """And the bank is whole again, and empty."""
        if self._game.broken:
            self._all_feel(Mood.CONTENT)
        gold = self._pay_up(settled.seat) if isinstance(settled, Broke) else self._award()
        yield from together(gold, self._recover())
        self._tally.bank.show(0, 0, self._game.unit)

    def _all_feel(self, mood: Mood) -> None:
        for seat in self._tabletop.seats:
            seat.feel(mood)

    def _celebrate(self) -> Script:
        for seat in self._tabletop.seats:
            seat.light(True)
            self._cues.start(after(0.7, seat.rejoice()))
        return self._tally.shows.filled()

    def _burst(self) -> Script:
        self._cues.flourish(after(0.9, throb(self._tabletop.bank_card, 0.25, 0.7)))
        yield from overflow(self._tally.bank, self._tally.sum_board, self._game.total)
        self._tabletop.start_from_nothing()

    def _shake(self) -> Script:
        """The reason is shown and said while the coins that are lacking can be seen."""
        tally, sum_ = self._tally, self._game.last_sum
        tally.sum_board.show_too_few(sum_)
        tally.bank.preview(sum_.size)
        yield from self._cues.say(lines.more_than(sum_.size, sum_.before), vital=True)
        self._tabletop.start_from_nothing()
        yield from tally.bank.shake()
        self._cues.start(tally.shows.moth())

    def _recover(self) -> Script:
        if not self._game.broken:
            yield from wait(1.5)
            self._tabletop.start_from_nothing()
            yield from self._tally.bank.pour_out()
        elif self._game.mode is not Mode.TAKE_AWAY:
            yield from self._tally.bank.mend()

    def _award(self) -> Script:
        hoards, side = self._tabletop.hoards, self._game.scorer
        assert hoards
        return together(
            self._cues.say(games.GOLD_FOR[side]),
            hoards.award(side, middle(190)),
            after(0.8, hoards.magpie.dance()) if self._game.broken else hoards.magpie.gape(),
        )

    def _pay_up(self, breaker: int) -> Script:
        """A gold coin flies away. A pig laughs it off."""
        seat = self._tabletop.seats[breaker]
        yield from together(self._cues.say(lines.PAYS[seat.who]), seat.pay())
        seat.portrait.cheer()
        if isinstance(seat.who, Pig):
            seat.portrait.oink()
            yield from wait(0.3)
            self._cues.tell(games.PIG_LAUGHS[self._game.mode][seat.who])
