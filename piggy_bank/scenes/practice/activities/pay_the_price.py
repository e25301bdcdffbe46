"""Pay the price: coins go from the customer's purse to the tray, and the goods are theirs."""

from piggy_bank.practice.problems.pay_the_price import PayThePrice
from piggy_bank.scenes.common.teaching.building import amount
from piggy_bank.scenes.practice.pieces.counter import GOODS, ONE, TRAY_AT, AtTheCounter
from piggy_bank.stage.motion import appear
from piggy_bank.stage.pictures import Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, together
from piggy_bank.widgets import palette
from piggy_bank.widgets.table import cards

GOODS_AT, TAG_AT, PURSE_Y = (470, 292), (680, 290), 660
COINS = {
    10: stack(Svg("places/market/coin-ten", 0.8), Text("10", 36, palette.PLUM)),
    5: stack(Svg("places/market/coin-five", 0.84), (Text("5", 42, palette.PLUM), 0, 1)),
    1: ONE,
}


class Paying(AtTheCounter[PayThePrice]):
    def set_out(self) -> Script:
        self.sum_board.show_total(self.problem.answer)
        goods = self.cues.rng.choice(GOODS)
        self._goods = self.props.add(Sprite(goods, GOODS_AT))
        price = amount(self.problem, 84, cards.coin(1, 0.4, new=True))
        tag = self.props.add(Sprite(stack(Svg("places/market/price-tag"), (price, 15, 0)), TAG_AT))
        first_coin = TRAY_AT[0] - 75 * len(self.problem.purse)
        self.props.add(Sprite(Svg("places/market/purse", 0.8), (first_coin - 76, PURSE_Y)))
        arriving = self.set_counter({worth: COINS[worth] for worth in self.problem.purse})
        return together(arriving, appear(self._goods), appear(tag))

    def conclude(self) -> Script:
        paid, thanks = self.words.conclusion
        yield from self.cues.say(paid, vital=True)
        yield from together(self.cues.say(thanks), self.customer.take(self._goods, 0.8))


STAGED = {PayThePrice: Paying}
