"""Ten and some more: a bag of ten and some ones are read, or put together for a customer."""

from collections.abc import Sequence

from piggy_bank.practice.problems.ten_and_some import BuildFromTen, ReadTheBag
from piggy_bank.practice.strategies import FRAME
from piggy_bank.scenes.common.teaching.activity import Activity, copies
from piggy_bank.scenes.practice.pieces.counter import BAG, GOODS, ONE, AtTheCounter, Customer, Tray
from piggy_bank.stage.layout import row
from piggy_bank.stage.motion import throb
from piggy_bank.stage.pictures import stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, together
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.table import cards

BAG_PLACES: list[Point] = [(-56, 0), (52, 0)]


def _goods_on_show(cues: Cues) -> Sprite:
    shelf = zip(cues.rng.sample(GOODS, 3), row(3, 160), strict=True)
    return Sprite(stack(*((goods, *at) for goods, at in shelf)), (580, 292))


class ReadingTheTray(Activity[ReadTheBag]):
    fills_the_stage = True

    def set_out(self) -> Script:
        self.sum_board.show_total(None)
        self._customer = self.wings.add(Customer(self.cues))
        self.props.add(_goods_on_show(self.cues))
        self._tray = self.props.add(Tray(self.cues))
        self._tray.large.places = BAG_PLACES[1:]
        self._tray.large.lay(BAG)
        self._tray.ones.lay(ONE, self.problem.sum.change)
        telling = self.cues.say(*self.words.story, vital=True)
        return together(self._customer.arrive(), throb(self._tray.large, 0.15, 1), telling)

    def things(self, count: int) -> Sequence[Sprite]:
        bagged = (Sprite(cards.coin(1, 1), self._tray.large.on_stage) for _ in range(FRAME))
        return [*bagged, *copies(self._tray.ones.things)]

    def conclude(self) -> Script:
        self.sum_board.show_sum(self.problem.sum, solved=True)
        yield from self.say_conclusion()
        yield from self._customer.take(self._tray, 0.3)


class BuildingFromTen(AtTheCounter[BuildFromTen]):
    def set_out(self) -> Script:
        self.sum_board.show_total(self.problem.answer)
        self.props.add(_goods_on_show(self.cues))
        arriving = self.set_counter({FRAME: BAG, 1: ONE})
        self.tray.large.places = BAG_PLACES
        return together(arriving, self.cues.say(*self.words.story, vital=True))

    def conclude(self) -> Script:
        self.sum_board.show_sum(self.problem.sum, solved=True)
        yield from self.say_conclusion()
        yield from self.customer.take(self.tray, 0.3)


STAGED = {ReadTheBag: ReadingTheTray, BuildFromTen: BuildingFromTen}
