"""The guided round: a short, fixed round by the real rules, spoken and pointed."""

from collections.abc import Callable

from piggy_bank.family.people import Animal
from piggy_bank.family.seats import Match, Table
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.game import Game, Phase, play
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.table_screen import TableScreen
from piggy_bank.speech import lines, teaching
from piggy_bank.speech.line import Line
from piggy_bank.stage.layout import box
from piggy_bank.stage.timeline import Script, during, together, wait
from piggy_bank.widgets.controls.prompts import ask, point_at
from piggy_bank.widgets.table.tabletop import BANK_CARD

CHILD, PENNY = 0, 1
ROUND = Game(
    deck="little",
    starting_coins=4,
    coins=(4, 4),
    banks=(7,),
    hands=((1, 2, 3, 3, 1), (1, 2, 3, 3, 2)),
    leader=CHILD,
    turn=CHILD,
    seed=0,
    phase=Phase.PLAY,
    stock=(2, 1, 2),
    pile=(1,),
    total=1,
)
"""The child adds 2, Penny 1, the child fills the bank with 3, and Penny breaks it."""


class Tutorial(TableScreen):
    name = "tutorial"

    def __init__(self, context: Context, pupil: Animal, then: Callable[[], None]) -> None:
        super().__init__(context, Match(Table((pupil, Pig.GENTLE), ROUND.deck), ROUND))
        self._then = then
        self.add_round_button("skip", "skip", (1160, 630), 110, self._finish)

    def script(self) -> Script:
        yield from wait(0.5)
        yield from self._show(lines.HERE_IS_THE_BANK, self.tabletop.tally.bank.at)
        yield from self._show(lines.bank_holds(ROUND.bank), BANK_CARD.at)
        yield from self._child_plays(1, lines.PUT_COINS_IN)
        yield from self._penny_plays(0, lines.TURN[Pig.GENTLE])
        yield from self._child_plays(2, lines.WATCH_IT_FILL)
        yield from self._penny_plays(1, lines.FULL_IS_FINE)
        yield from self._show(lines.TOO_MANY, self.tabletop.tally.bank.slot_on_stage(ROUND.bank))
        yield from self.break_the_bank()
        yield from self.pay_up(PENNY)
        yield from self.cues.quiet()
        self.tabletop.show_turn(CHILD)
        yield from self.cues.say(lines.KEEP_YOUR_GOLD)
        self._finish()

    def _show(self, line: Line, place: tuple[float, float]) -> Script:
        return during(self.cues.say(line), point_at(self.cues, box(place, 90, 90)))

    def _child_plays(self, place: int, prompt: Line) -> Script:
        self.tabletop.show_turn(CHILD)
        self.tabletop.hands.light([place])
        card = self.tabletop.hands.targets()[place]
        yield from ask(self.cues, [card], [prompt], [teaching.HERE_IT_IS], point=True)
        self.tabletop.tally.name_total()
        yield from self._play(place, aloud=True)

    def _penny_plays(self, place: int, line: Line) -> Script:
        self.tabletop.show_turn(PENNY)
        yield from together(self.cues.say(line), self.tabletop.seats[PENNY].think(0.5))
        yield from self._play(place, aloud=False)

    def _play(self, place: int, aloud: bool) -> Script:
        sum_ = self.game.sum_of(self.game.hand[place])
        self.match.game, played = play(self.game, place)
        self.tabletop.tally.pose(played.card, sum_)
        yield from self.tabletop.lay_down(played.seat, place)
        yield from self.tabletop.add_up(sum_, played, place, aloud)

    def _finish(self) -> None:
        if not self.context.director.preparing:  # skipping as it ends must not begin two games
            self._then()
