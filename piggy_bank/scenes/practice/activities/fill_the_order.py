"""Fill the order: eggs go from the nest to the box, which is then carried off."""

from collections.abc import Sequence

from piggy_bank.practice.problems.fill_the_order import FillTheOrder
from piggy_bank.scenes.common.teaching.activity import copies
from piggy_bank.scenes.common.teaching.building import Building, amount
from piggy_bank.scenes.practice.pieces.egg_box import EGG, EGG_SIDE, EggBox
from piggy_bank.stage.layout import box
from piggy_bank.stage.motion import appear, fly, tween
from piggy_bank.stage.pictures import Svg, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, together
from piggy_bank.widgets.characters.figure import Figure
from piggy_bank.widgets.characters.portrait import HOST, Mood
from piggy_bank.widgets.controls.button import Button, Tappable

NEST_AT, HOST_AT, CARD_AT = (196, 640), (1140, 480), (980, 312)


class PackingEggs(Building[FillTheOrder]):
    fills_the_stage = True
    thing_side = EGG_SIDE
    bell_at = 960, 642

    def set_out(self) -> Script:
        self.sum_board.show_total(self.problem.answer)
        self._box = self.props.add(EggBox(self.cues))
        order = amount(self.problem, 130, Svg(EGG.name, 0.28))
        self._card = self.wings.add(
            Sprite(stack(Svg("places/hen-house/order-card"), order), CARD_AT)
        )
        self._host = self.wings.add(Figure(self.cues, HOST, HOST_AT, 0.8))
        self._host.pose("holding")
        nest = Button(self.cues, "piece-1", Svg("places/hen-house/nest"), box(NEST_AT, 216, 150))
        self.props.add(nest.sprite)
        self.sources = {1: nest}
        self.heap = Tappable(self.cues, "piece-back", Sprite(), self._box.rect)
        return together(appear(self._box), appear(self._card), appear(nest.sprite))

    def put_in(self, worth: int) -> None:
        self._box.cups.receive(Sprite(EGG, (NEST_AT[0], NEST_AT[1] - 40)), "egg", arc=130)

    def take_back(self, worth: int) -> Sprite:
        return self._box.cups.give()

    def things(self, count: int) -> Sequence[Sprite]:
        return copies(self._box.cups.things)

    def conclude(self) -> Script:
        count, thanks = self.words.conclusion
        yield from self.cues.say(count, vital=True)
        self._box.set_lid(shut=True)
        self._card.remove()
        self._host.pose("carrying")
        self._host.portrait.feel(Mood.HAPPY)
        self.cues.tell(thanks)
        yield from fly(self._host.adopt(self._box), (0, 4), 0.6, 90 * self.cues.lively, scale=0.3)
        leaving = tween(self._host, 0.8, x=HOST_AT[0] + 220 * self.cues.lively, alpha=0)
        yield from together(leaving, self.cues.quiet())


STAGED = {FillTheOrder: PackingEggs}
