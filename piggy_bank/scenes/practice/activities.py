"""The activities that use the bank. Hopping has a file of its own."""

from piggy_bank.practice.levels import Activity
from piggy_bank.rules.sums import Sum
from piggy_bank.scenes.common.answers import ANSWERS_Y
from piggy_bank.scenes.practice.exercise import BANK_CARD, CARD, FIRST_CARD, Exercise
from piggy_bank.scenes.practice.hop_along import HopAlong
from piggy_bank.sound.soundtrack import Speech
from piggy_bank.speech import lines
from piggy_bank.stage.layout import box, middle, row
from piggy_bank.stage.motion import appear, throb
from piggy_bank.stage.timeline import Script, Task, together, wait
from piggy_bank.widgets.controls.button import SMALLEST, Button
from piggy_bank.widgets.controls.prompts import ask
from piggy_bank.widgets.table import cards


class HowMany(Exercise):
    praise = lines.YOU_COUNTED

    def put(self) -> Task[int]:
        self.fill_bank(0)
        self.sum_board.show_total(None)
        coins = [self._loose_coin(index) for index in range(self.problem.added)]
        first: list[Speech] = [lines.TAP_EACH_COIN]
        while coins:
            coins[0].name = "step"
            tapped = yield from ask(self.cues, coins, first, [lines.TAP_EACH_COIN], bool(first))
            coin, first = coins.pop(tapped).sprite, []
            coin.remove()
            yield from self.bank.take(coin.at, 0.3)
            self.tally.name_total()
        yield from together(self.cues.quiet(), wait(0.9))
        return (yield from self.ask([lines.HOW_MANY], [lines.HOW_MANY]))

    def hint(self) -> Script:
        for index, coin in enumerate(self.bank.coins):
            self.cues.flourish(throb(coin, 0.4))
            self.tally.call(index + 1, coin.on_stage)
            yield from self.cues.quiet()

    def conclude(self) -> Script:
        self.sum_board.show_total(self.problem.total)
        return self.cues.say(lines.number(self.problem.total), vital=True)

    def _loose_coin(self, index: int) -> Button:
        at = row(self.problem.added, SMALLEST + 14, middle(ANSWERS_Y))[index]
        rect = box(at, SMALLEST + 10, SMALLEST + 10)
        coin = Button(self.cues, f"coin-{index}", cards.coin(1, 1.8, new=True), rect)
        self.cues.start(appear(self.content.add(coin.sprite)))
        return coin


class AddTwoCards(Exercise):
    praise = lines.YOU_ADDED

    def put(self) -> Task[int]:
        start, added = self.problem.fact
        self.fill_bank(0, hidden=not self.problem.show_coins)
        self.sum_board.show_sum(self.problem.sum, solved=False)
        for worth, place in ((start, FIRST_CARD), (added, CARD)):
            self.lay_card(worth, place)
            yield from wait(0.3)
            if self.problem.show_coins:
                self.bank.tarnish()
                yield from self.tally.drop(worth, place)
        question = lines.what_is(self.problem.sum)
        return (yield from self.ask([question], [question, lines.TAP_THE_NUMBER]))

    def hint(self) -> Script:
        self.fill_bank(self.problem.start)
        self.tally.name_total()
        yield from self.tally.count_on(self.problem.added, CARD)
        yield from self.cues.quiet()

    def conclude(self) -> Script:
        problem = self.problem
        self.bank.show(problem.bank, problem.total, problem.unit, problem.added)
        self.sum_board.show_sum(problem.sum, solved=True)
        return self.cues.say(lines.whole_sum(problem.sum), vital=True)


class FillTheBank(Exercise):
    praise = lines.FILLED_IT

    def put(self) -> Task[int]:
        problem = self.problem
        self.fill_bank(problem.start, hidden=not problem.show_coins)
        self.sum_board.show_missing(problem.sum, solved=False)
        self.lay(cards.bank_face(problem.bank), BANK_CARD)
        facts = lines.bank_holds(problem.bank), lines.already_in(problem.start)
        return (yield from self.ask([*facts, lines.WHICH_FILLS], [lines.WHICH_FILLS]))

    def hint(self) -> Script:
        """Count the empty slots."""
        self.fill_bank(self.problem.start)
        numbers = Sum(0, self.problem.added).counted(self.problem.unit)
        for slot, number in enumerate(numbers, start=len(self.bank.coins)):
            self.tally.call(number, self.bank.slot_on_stage(slot))
            yield from together(self.cues.quiet(), wait(0.7))

    def conclude(self) -> Script:
        problem = self.problem
        self.fill_bank(problem.start)
        self.lay_card(problem.added, CARD)
        self.sum_board.show_missing(problem.sum, solved=True)
        announce = self.cues.say(lines.whole_sum(problem.sum), vital=True)
        return together(announce, self.tally.drop(problem.added, CARD))


class WillItFit(Exercise):
    praise = lines.YOU_CHECKED

    def put(self) -> Task[int]:
        problem = self.problem
        self.fill_bank(problem.start, hidden=not problem.show_coins)
        self.sum_board.show_addends(problem.sum)
        self.lay(cards.bank_face(problem.bank), BANK_CARD)
        self.lay_card(problem.added, CARD)
        facts = lines.bank_holds(problem.bank), lines.already_in(problem.start)
        return (yield from self.ask([*facts, lines.WILL_IT_FIT], [lines.WILL_IT_FIT]))

    def hint(self) -> Script:
        self.fill_bank(self.problem.start)
        return self.tally.rehearse(self.problem.added, CARD)

    def conclude(self) -> Script:
        problem = self.problem
        self.fill_bank(problem.start)
        self.tally.pose(problem.added, problem.sum)
        yield from self.tally.add_up(problem.added, problem.sum, CARD, aloud=False)
        if problem.answer:
            self.bank.feel("laugh")
            yield from self.cues.say(lines.IT_FITS)
        else:
            self.sum_board.show_too_many(problem.total, problem.bank)
            yield from self.cues.say(lines.more_than(problem.total, problem.bank))


EXERCISES: dict[Activity, type[Exercise]] = {
    Activity.HOW_MANY: HowMany,
    Activity.ADD: AddTwoCards,
    Activity.HOP: HopAlong,
    Activity.FILL: FillTheBank,
    Activity.FIT: WillItFit,
}
