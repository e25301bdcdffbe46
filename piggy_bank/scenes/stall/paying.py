"""Counting out a price, as in Pay the price. No coin is spent until the count is right."""

from collections.abc import Sequence

from piggy_bank.practice.problems.pay_the_price import PayThePrice, payment
from piggy_bank.practice.strategies import FRAME
from piggy_bank.scenes.common.screen import Screen
from piggy_bank.scenes.common.teaching.activity import copies
from piggy_bank.scenes.common.teaching.building import Building
from piggy_bank.speech import farm, lines, teaching
from piggy_bank.stage.layout import box
from piggy_bank.stage.motion import appear, fly, vanish
from piggy_bank.stage.pictures import Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, staggered, together
from piggy_bank.widgets import palette
from piggy_bank.widgets.controls.button import Button, Tappable, tile
from piggy_bank.widgets.controls.prompts import point_at
from piggy_bank.widgets.counting.frame import Frame
from piggy_bank.widgets.farm.savings import Savings, bag
from piggy_bank.widgets.table.cards import coin
from piggy_bank.widgets.table.sum_board import SumBoard

TRAY, TRAY_AT, COUNT_AT = Svg("stall/tray"), (742, 540), (234, -10)
PLACES = [(-244 + 44 * (k % 5) + 234 * (k // 10), -32 + 44 * (k % 10 // 5)) for k in range(20)]
TEN_AT, TILL_AT = (560, 670), (275, 400)
COIN = coin(1, 0.76, new=True)


class Paying(Building[PayThePrice]):
    bell_at = 1122, 512
    thing_side = 40
    room_for_ones = len(PLACES)

    def __init__(self, screen: Screen, price: int, savings: Savings) -> None:
        # The tray shows the count here, so the sum board stays off the stage.
        super().__init__(screen, SumBoard(screen.cues), payment(price))
        self._savings, self._saved = savings, savings.coins

    @property
    def most(self) -> int:
        return min(super().most, self._saved)

    def set_out(self) -> Script:
        self._tray = self.props.add(Frame(self.cues, TRAY_AT, (0, 0), TRAY))
        self._tray.places = [*PLACES]
        self._count = self._tray.add(Sprite(at=COUNT_AT))
        self.heap = Tappable(self.cues, "piece-back", Sprite(), box(TRAY_AT, 572, 156))
        bank = Tappable(self.cues, "piece-1", self._savings, box(self._savings.at, 270, 200))
        self.sources = {1: bank}
        if self.problem.answer > FRAME:
            picture = stack(tile(132, 90), (bag(FRAME, 0.58), 0, -4))
            ten = Button(self.cues, "piece-10", picture, box(TEN_AT, 136, 94))
            self.props.add(ten.sprite)
            self.sources = {FRAME: ten, 1: bank}
        self._show_count()
        return appear(self._tray)

    def until_paid(self) -> Script:
        """After one miss the way is lit: this is shopping, and nothing is being asked."""
        self.open_answers()
        self.screen.question = self.taps.reminder = *self.words.question, farm.TO_PAY
        self.cues.tell(*self.screen.question)
        if len(self.sources) > 1:  # a lone one is pointed at anyway
            self.cues.start(point_at(self.cues, self.sources[1].rect))
        while (given := (yield from self.attempt())) != self.problem.answer:
            self.cues.sound("hmm")
            yield from self.try_out(given)
            self.taps.guided, self.taps.reminder = True, [teaching.FOLLOW_THE_LIGHT]
            self.cues.tell(teaching.FOLLOW_THE_LIGHT)
        self.close_answers()

    def put_in(self, worth: int) -> None:
        for index in range(worth):
            sound = f"coin-{len(self._tray.things)}"
            self._tray.receive(Sprite(COIN, self._savings.at), sound, 0.35 + 0.04 * index)
        self._recount()

    def take_back(self, worth: int) -> Sprite:
        handful = self.cues.air.add(Sprite(at=TRAY_AT))
        for _ in range(worth):
            handful.adopt(self._tray.give())
        self._recount()
        return handful

    def things(self, count: int) -> Sequence[Sprite]:
        return copies(self._tray.things)

    def conclude(self) -> Script:
        return self.cues.say(self.words.conclusion[0])

    def clear_away(self) -> Script:
        self.cues.sound("till")
        coins = [self._to_the_till(self._tray.give()) for _ in [*self._tray.things]]
        return together(super().clear_away(), staggered(0.04, coins))

    def give_up(self) -> None:
        self._savings.show(self._saved)
        self.props.remove()

    def _to_the_till(self, one: Sprite) -> Script:
        yield from fly(one, TILL_AT, 0.45, 60 * self.cues.lively)
        yield from vanish(one, 0.1)

    def _recount(self) -> None:
        self._show_count()
        self.cues.tell(lines.number(len(self._tray.things)))

    def _show_count(self) -> None:
        counted = len(self._tray.things)
        self._count.picture = Text(str(counted), 60, palette.PLUM, width=58)
        self._savings.show(self._saved - counted)
