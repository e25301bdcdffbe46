"""Take away: coins are taken out by hand, into a dish that has a place for each."""

from piggy_bank.practice.problems.take_away import TakeAway
from piggy_bank.scenes.practice.pieces.at_the_bank import BELLY, AtTheBank
from piggy_bank.stage.motion import appear, tween
from piggy_bank.stage.pictures import Svg, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, wait
from piggy_bank.widgets.controls.button import Tappable
from piggy_bank.widgets.counting.frame import Frame

DISH_AT, PITCH = (1050, 516), (52, 52)


class TakingOut(AtTheBank[TakeAway]):
    def set_out(self) -> Script:
        sum_, (start, take, how) = self.problem.sum, self.words.story
        self.stand_bank(self.roomy, sum_.before)
        self.sum_board.show_total(sum_.before)
        yield from self.cues.say(start, vital=True)
        self.sum_board.show_addends(sum_)
        self._dish = dish = self.wings.add(Frame(self.cues, DISH_AT, PITCH))
        slots = ((Svg("coins/slot", 0.83), *at) for at in dish.places[: sum_.size])
        dish.picture = stack(Svg("places/barn/dish"), *slots)
        self.cues.start(appear(dish))
        self.taps.reminder = take, how
        self.cues.tell(take, how)
        bank = Tappable(self.cues, "piece-coin", Sprite(), BELLY)
        bank.right = True
        for _ in range(sum_.size):
            yield from self.taps.choose([bank])
            taken = self.bank.give()
            taken.picture = self.bank.coin(new=True)
            dish.receive(taken, f"coin-{len(self.bank.coins)}", arc=130)
        yield from wait(0.5)
        self.sum_board.show_sum(sum_, solved=False)

    def conclude(self) -> Script:
        self.sum_board.show_sum(self.problem.sum, solved=True)
        self.rejoice()
        yield from self.say_conclusion()
        self.cues.sound("card-slide")
        yield from tween(self._dish, 0.4, x=DISH_AT[0] + 200 * self.cues.lively, alpha=0)


STAGED = {TakeAway: TakingOut}
