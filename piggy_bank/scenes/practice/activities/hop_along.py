"""Hop along: the child taps where the frog will land, and then hops it there to check."""

from piggy_bank.practice.problems.hop_along import HopAlong
from piggy_bank.rules.sums import Sum
from piggy_bank.scenes.common.teaching.activity import Activity
from piggy_bank.speech import lines, teaching
from piggy_bank.speech.activities import hop_along as said
from piggy_bank.stage.layout import box, row
from piggy_bank.stage.motion import appear, fly, squash, throb, vanish
from piggy_bank.stage.pictures import Panel, Picture, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, in_turn, together, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.controls.button import Tappable
from piggy_bank.widgets.counting.numeral_row import NumeralRow
from piggy_bank.widgets.counting.trial_slate import LINGER
from piggy_bank.widgets.effects.sparkles import sparkle

SITTING, ON_TOP = Svg("places/pond/frog"), 90
ARROW_PITCH, BUBBLE_ABOVE = 54, 112


class Hopping(Activity[HopAlong]):
    def set_out(self) -> Script:
        sum_ = self.problem.sum
        self.sum_board.show_sum(sum_, solved=False)
        numerals = self.problem.row(self.screen.context.rng)
        self._pads = self.props.add(NumeralRow(self.cues, numerals, self._pad)).buttons
        self._frog = self.props.add(Sprite(SITTING, self._above(sum_.before)))
        hops = len(self.problem.hops)
        width = hops * ARROW_PITCH + 30
        x = min(max(self._frog.x, 250 + width / 2), 900 - width / 2)
        bubble = Panel(width, 76, 38, palette.CREAM, palette.PLUM, shadow=True)
        self._bubble = self.props.add(Sprite(bubble, (x, self._frog.y - BUBBLE_ABOVE)))
        arrow = Svg("places/pond/hop-back" if sum_.takes_away else "places/pond/hop")
        self._arrows = [self._bubble.add(Sprite(arrow, at)) for at in row(hops, ARROW_PITCH)]
        self.cues.sound("frog")
        return together(appear(self._frog), appear(self._bubble))

    def open_answers(self) -> None:
        self.offer(self._pads)

    def try_out(self, given: int) -> Script:
        """The frog hops to the chosen pad, using up its arrows, and splashes when it has none."""
        sum_, hops = self.problem.sum, len(self.problem.hops)
        there = Sum.between(sum_.before, given)
        wrong_way = bool(there.change) and there.takes_away is not sum_.takes_away
        yield from self.cues.say(teaching.trying(self.problem, given), vital=True)
        pads = there.counted(self.problem.unit)[: 1 if wrong_way else None]
        for index, pad in enumerate(pads):
            yield from self._hop(pad, None if wrong_way or index >= hops else self._arrows[index])
        if wrong_way or len(pads) > hops:
            line = said.WRONG_WAY if wrong_way else said.TOO_FAR
        else:
            line = said.hops_left(hops - len(pads))
        self.cues.start(throb(self._bubble, 0.2, 1))
        yield from self.cues.say(line, vital=True)
        yield from wait(LINGER)
        yield from self._leap(sum_.before, 0.6)
        for arrow in self._arrows:
            arrow.alpha = 1

    def close_answers(self) -> None:
        """The pads stay bright: the frog has yet to cross them."""
        self.wipe_slate()

    def conclude(self) -> Script:
        self.taps.reminder = [said.TO_HOP]
        if not self.taps.demonstrating:
            self.cues.tell(said.TO_HOP)
        for pad, arrow in zip(self.problem.hops, self._arrows, strict=True):
            frog = Tappable(self.cues, "piece-frog", self._frog, box(self._frog.at, 150, 116))
            frog.right, frog.hand_from = True, "the side"
            yield from self.taps.choose([frog])
            self._pads[pad].sprite.alpha = 1
            yield from self._hop(pad, arrow)
            self.cues.tell(lines.number(pad))
        yield from self.cues.quiet()
        self.cues.sound("frog")
        self.cues.start(vanish(self._bubble))
        self.sum_board.show_sum(self.problem.sum, solved=True)
        sparkle(self.cues, self._frog.at, shape="heart")
        yield from self.say_conclusion()

    def _pad(self, number: int, width: float) -> Picture:
        start = number == self.problem.sum.before
        numeral = Text(str(number), 64, palette.SILVER if start else palette.PLUM, width=76)
        return stack(
            Svg("places/pond/lily-pad-start" if start else "places/pond/lily-pad"), numeral
        )

    def _hop(self, pad: int, arrow: Sprite | None) -> Script:
        yield from self._leap(pad, 0.34)
        if arrow:
            arrow.alpha = 0.2
        else:
            self.cues.sound("splash")
            splash = self.props.add(
                Sprite(Svg("places/pond/splash"), (self._frog.x, self._frog.y + 20))
            )
            self.cues.start(in_turn(appear(splash), vanish(splash, 0.4)))

    def _leap(self, pad: int, seconds: float) -> Script:
        to = self._above(pad)
        self._frog.picture = Svg(f"{SITTING.name}-leaping{'-left' * (to[0] < self._frog.x)}")
        self.cues.sound("hop")
        yield from fly(self._frog, to, seconds, 50 * self.cues.lively)
        self._frog.picture = SITTING
        self.cues.flourish(squash(self._frog))

    def _above(self, pad: int) -> Point:
        x, y = self._pads[pad].rect.center
        return x, y - ON_TOP


STAGED = {HopAlong: Hopping}
