"""Who has more? A basket is picked, and the apples pair off to show it."""

from piggy_bank.practice.problems.who_has_more import WhoHasMore
from piggy_bank.practice.strategies import Hint
from piggy_bank.scenes.common.teaching.activity import Activity
from piggy_bank.scenes.practice.pieces.baskets import APPLE, two_pigs
from piggy_bank.speech import teaching
from piggy_bank.stage.layout import middle
from piggy_bank.stage.motion import appear, fly, throb, vanish
from piggy_bank.stage.pictures import Panel, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, staggered, together, wait
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.portrait import Mood, likeness
from piggy_bank.widgets.controls.button import tile
from piggy_bank.widgets.counting.trial_slate import LINGER

LINES_AT, LINE_PITCH = (330, 618), (58, 64)
HEAP = (-44, 26), (0, 26), (44, 26), (-22, -8), (22, -8), (0, -42)
SIGN_AT = middle(82, -70)


class ComparingBaskets(Activity[WhoHasMore]):
    def set_out(self) -> Script:
        self._pigs = two_pigs(self.cues, self.props, "answer")
        for pig, apples in zip(self._pigs, self.problem.baskets, strict=True):
            if self.problem.numerals_alone:
                label = stack(tile(150, 130), (Text(str(apples), 112, palette.PLUM), 0, -4))
                pig.basket.add(Sprite(label))
            else:
                pig.basket.lay(APPLE, apples)
        self.sum_board.clear_sum()
        self._sign = self.props.add(self._wanted())
        return appear(self._sign)

    def open_answers(self) -> None:
        self.offer(dict(zip((True, False), self._pigs, strict=True)))

    def try_out(self, given: int) -> Script:
        yield from self._pair_off()
        self._pigs[not given].pig.portrait.feel(Mood.THINKING)
        yield from self.cues.say(*self.words.others, vital=True)
        yield from wait(LINGER)
        yield from vanish(self.slate)

    def explain(self, hint: Hint) -> Script:
        return together(self.cues.say(teaching.STRATEGY[hint.strategy]), self._pair_off())

    def conclude(self) -> Script:
        self._sign.remove()
        self.sum_board.show_comparison(*self.problem.baskets)
        yield from together(self._pair_off(), self.say_conclusion())
        self.cues.sound("crunch")
        for pig in self._pigs:
            pig.pig.cheer()

    def _wanted(self) -> Sprite:
        """For a child who cannot hear the question: a heap going up, or one apple going down."""
        more, small = self.problem.wants_more, Svg(APPLE.name, 0.8)
        sign = Sprite(stack(*((small, *at) for at in (HEAP if more else HEAP[1:2]))), SIGN_AT)
        sign.add(Sprite(Svg("icons/next"), (150, -4))).angle = -90 if more else 90
        return sign

    def _pair_off(self) -> Script:
        """Each pig's apples go to a line, one under the other, a pair at a time."""
        self.slate.remove()
        self.slate = self.props.add(Sprite(at=LINES_AT))
        counts, (across, down) = self.problem.baskets, LINE_PITCH
        self.slate.add(
            Sprite(
                Panel(11.6 * across, 2.1 * down, 24, palette.CREAM, palette.PLUM),
                (4 * across, down / 2),
            )
        )
        for line, pig in enumerate(self._pigs):
            self.slate.add(Sprite(likeness(pig.pig.who, 0.21), (-across, line * down)))
        pairs = [
            together(*(self._line_up(line, index) for line in (0, 1) if index < counts[line]))
            for index in range(max(counts))
        ]
        return staggered(min(0.3, 1.6 / len(pairs)), pairs)

    def _line_up(self, line: int, index: int) -> Script:
        basket = self._pigs[line].basket
        apple = self.slate.adopt(Sprite(APPLE, basket.to_stage(basket.places[index])))
        yield from fly(apple, (index * LINE_PITCH[0], line * LINE_PITCH[1]), 0.35)
        self.cues.sound("apple")
        if index >= min(self.problem.baskets):
            self.cues.start(throb(apple, 0.3, 1))


STAGED = {WhoHasMore: ComparingBaskets}
