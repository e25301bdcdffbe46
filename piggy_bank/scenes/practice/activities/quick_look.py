"""Quick look: the lid opens for two seconds. When the eggs are counted, they hatch."""

from collections.abc import Sequence

from piggy_bank.practice.problems.quick_look import QuickLook
from piggy_bank.scenes.common.teaching.activity import Activity, copies
from piggy_bank.scenes.common.teaching.taps import Asides
from piggy_bank.scenes.practice.pieces.egg_box import EGG, EGG_SIDE, EggBox
from piggy_bank.stage.motion import appear, swing
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, staggered, together
from piggy_bank.widgets.controls.button import Tappable, disc

GLANCE_SECONDS = 2
HATCHED = Svg("places/hen-house/chick-counted")


class Glancing(Activity[QuickLook]):
    thing_side = EGG_SIDE

    def set_out(self) -> Script:
        self.sum_board.show_total(None)
        self._box = self.props.add(EggBox(self.cues))
        self._box.cups.lay(EGG, self.problem.answer)
        self._box.set_lid(shut=True)
        self._eye = Sprite(disc("peek", 120), self._box.at)
        yield from together(appear(self._box), self.cues.say(*self.words.story, vital=True))
        yield from self._glance()

    def asides(self) -> Asides:
        eye = self.props.add(self._eye)
        return {Tappable(self.cues, "peek", eye, self._box.rect): self._glance}

    def things(self, count: int) -> Sequence[Sprite]:
        return copies(self._box.cups.things)

    def conclude(self) -> Script:
        sum_ = self.problem.sum
        self._eye.remove()
        self._box.set_lid(shut=False)
        if sum_.before:
            self.sum_board.show_sum(sum_, solved=True)
        else:
            self.sum_board.show_total(sum_.after)
        yield from self.say_conclusion()
        yield from staggered(0.1, [self._hatch(egg) for egg in self._box.cups.things])

    def _glance(self) -> Script:
        self._eye.alpha = 0
        self._box.set_lid(shut=False)
        yield from self.cues.lull(GLANCE_SECONDS)
        self._box.set_lid(shut=True)
        self._eye.alpha = 1

    def _hatch(self, egg: Sprite) -> Script:
        yield from swing(egg, 0.3, swings=4, angle=18 * self.cues.lively)
        egg.picture = HATCHED
        self.cues.sound("peep")
        yield from appear(egg)


STAGED = {QuickLook: Glancing}
