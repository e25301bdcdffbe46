"""The guided round of each game: short, by the real rules, and with the cards left to the child."""

from collections.abc import Callable

from msgspec.structs import replace

from piggy_bank.family.people import Animal
from piggy_bank.family.seats import Match, Table
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.game import Game, Phase
from piggy_bank.rules.modes import Mode
from piggy_bank.rules.moves import pay, play
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.round_ending import RoundEnding
from piggy_bank.scenes.common.table_screen import TableScreen
from piggy_bank.speech import games, lines
from piggy_bank.speech.line import Line
from piggy_bank.stage.layout import box
from piggy_bank.stage.timeline import Script, during, together, wait
from piggy_bank.widgets.controls.prompts import ask, point_at
from piggy_bank.widgets.table.tabletop import BANK_CARD

CHILD, PENNY = 0, 1
ADDING = Game(
    deck="little",
    starting_coins=4,
    coins=(4, 4),
    banks=(7,),
    hands=((1, 2, 3, 3, 2), (1, 2, 3, 3, 2)),
    leader=CHILD,
    turn=CHILD,
    seed=0,
    phase=Phase.PLAY,
    stock=(1, 3, 2, 2),
    pile=(1,),
    total=1,
)
ROUNDS = {
    Mode.ADD: ADDING,
    Mode.TAKE_AWAY: replace(ADDING, mode=Mode.TAKE_AWAY, total=6),
    Mode.TOGETHER: replace(
        ADDING, mode=Mode.TOGETHER, starting_coins=0, coins=(0, 0), banks=(6,), pile=(), total=0
    ),
}
ROOM_LEFT = 2
"""By Penny, whatever the child plays first. Then only some of the child's cards will do."""


class Tutorial(TableScreen):
    name = "tutorial"

    def __init__(
        self, context: Context, pupil: Animal, mode: Mode, then: Callable[[], None]
    ) -> None:
        game = ROUNDS[mode]
        table = Table((pupil, Pig.GENTLE), game.deck, mode=mode)
        super().__init__(context, Match(table, game))
        self._then = then
        self.add_round_button("skip", "skip", (1160, 630), 110, self._finish)

    def script(self) -> Script:
        mode = self.game.mode
        yield from wait(0.5)
        if mode is Mode.ADD:
            yield from self._show(lines.HERE_IS_THE_BANK, self.tabletop.tally.bank.at)
        yield from self._show(lines.bank_holds(self.game.bank), BANK_CARD.at)
        yield from self._child_plays(games.WHAT_CARDS_DO[mode], self.game.fitting)
        yield from self._penny_plays(self.game.room - ROOM_LEFT, lines.TURN[Pig.GENTLE])
        if self.game.together:
            yield from self.tell_of_the_room(PENNY)
            filling = [place for place, card in enumerate(self.game.hand) if card == ROOM_LEFT]
            yield from self._child_plays(games.CHOOSE_WELL[mode], filling)
        else:
            yield from self._child_plays(games.CHOOSE_WELL[mode], self.game.fitting)
            yield from self._penny_plays(3, games.NOW_WATCH)
            yield from self.cues.say(games.TOO_MANY[mode])
        ending = RoundEnding(self.tabletop, self.game)
        yield from ending.show()
        yield from ending.hand_out_the_gold(pay(self.game)[1])
        yield from self.cues.quiet()
        self.tabletop.show_turn(CHILD)
        yield from self.cues.say(*games.HOW_TO_WIN[mode])
        self._finish()

    def _show(self, line: Line, place: tuple[float, float]) -> Script:
        return during(self.cues.say(line), point_at(self.cues, box(place, 90, 90)))

    def _child_plays(self, prompt: Line, good: list[int]) -> Script:
        """Any card may be tried. After one that will not do, only the `good` ones are offered."""
        hands = self.tabletop.hands
        self.tabletop.show_turn(CHILD)
        place = yield from ask(self.cues, hands.targets(), [prompt], [prompt])
        if place not in good:
            self.give_a_second_look(place)
            hands.light(good)
            fits = place in self.game.fitting
            why = games.NOT_FULL_YET if fits else games.SECOND_LOOK[self.game.mode]
            lit = [hands.targets()[one] for one in good]
            place = good[(yield from ask(self.cues, lit, [why], [prompt]))]
        self.voice.skip()
        self.tabletop.tally.name_total()
        yield from self._play(place, aloud=True)

    def _penny_plays(self, card: int, line: Line) -> Script:
        self.tabletop.show_turn(PENNY)
        yield from together(self.cues.say(line), self.tabletop.seats[PENNY].think(0.5))
        yield from self._play(self.game.hand.index(card), aloud=False)

    def _play(self, place: int, aloud: bool) -> Script:
        sum_ = self.game.sum_of(self.game.hand[place])
        self.match.game, played = play(self.game, place)
        yield from self.tabletop.lay_down(played, place, sum_)
        yield from self.tabletop.add_up(sum_, played, place, aloud)

    def _finish(self) -> None:
        if not self.context.director.preparing:  # skipping as it ends must not begin two games
            self._then()
