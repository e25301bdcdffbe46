"""How many? Each chick is touched, and when they are counted they all run to their mother."""

from collections.abc import Sequence

from piggy_bank.practice.problems.how_many import HowMany
from piggy_bank.practice.strategies import FRAME, ROW
from piggy_bank.scenes.common.teaching.activity import Activity, copies
from piggy_bank.stage.layout import box, centred_rows, grid
from piggy_bank.stage.motion import appear, fly, squash
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, staggered, together, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.controls.button import Button, Tappable
from piggy_bank.widgets.effects.sparkles import sparkle

CHICK, COUNTED = Svg("places/hen-house/chick"), Svg("places/hen-house/chick-counted")
MOTHER_AT, SIDE = (1080, 480), 92
SPOTS = [
    (x + 55 * (index // 5 % 2), y)
    for index, (x, y) in enumerate(grid(15, 5, (120, 96), (550, 456)))
]
"""Every other row is shifted, so that the chicks make no pattern."""


class CountingChicks(Activity[HowMany]):
    fills_the_stage = True
    thing_side = SIDE

    def set_out(self) -> Script:
        """The child does the counting: if the voice did, its last word would be the answer."""
        self.sum_board.show_total(None)
        self._mother = self.wings.add(Sprite(Svg("places/hen-house/mother-hen"), MOTHER_AT))
        spots = sorted(self.screen.context.rng.sample(SPOTS, self.problem.answer))
        uncounted: list[Tappable] = [
            Button(self.cues, f"piece-{index}", CHICK, box(at, SIDE, SIDE))
            for index, at in enumerate(spots)
        ]
        self._chicks = [self.props.add(chick.sprite) for chick in uncounted]
        for chick in uncounted:
            chick.right = True
            self.cues.start(appear(chick.sprite))
        self.taps.reminder = self.words.story
        self.cues.tell(*self.words.story)
        while uncounted:
            chick = yield from self.taps.choose(uncounted)
            uncounted.remove(chick)
            chick.sprite.picture = COUNTED
            self.cues.sound("peep")
        yield from wait(0.5)

    def things(self, count: int) -> Sequence[Sprite]:
        return copies(self._chicks)

    def conclude(self) -> Script:
        self.sum_board.show_total(self.problem.answer)
        in_rows = zip(self._chicks, grid(FRAME, ROW, (104, 104), (580, 470)), strict=False)
        lining_up = [fly(chick, at, 0.4, 30 * self.cues.lively) for chick, at in in_rows]
        yield from together(self.say_conclusion(), *lining_up)
        self.cues.sound("hen")
        self.cues.flourish(squash(self._mother))
        sparkle(self.cues, MOTHER_AT, 130, "heart")
        homes = centred_rows(len(self._chicks), ROW, (56, 34), (MOTHER_AT[0], 556))
        running = zip(self._chicks, homes, strict=True)
        yield from staggered(0.06, [self._run(chick, home) for chick, home in running])

    def _run(self, chick: Sprite, home: Point) -> Script:
        chick.picture = CHICK
        yield from fly(chick, home, 0.5, 50 * self.cues.lively, scale=0.7)


STAGED = {HowMany: CountingChicks}
