"""The words of Take away."""

from piggy_bank.practice.problems.take_away import TakeAway
from piggy_bank.speech import lines
from piggy_bank.speech.line import Line, counting
from piggy_bank.speech.words import Words

TAP_THE_BANK = Line("To take a coin, tap the bank.")
HOW_MANY_LEFT = Line("How many are left in the bank?")


def words(problem: TakeAway) -> Words:
    sum_ = problem.sum
    take = counting(sum_.size, "Take away {0} coin.", "Take away {0} coins.")
    story = lines.start_with(sum_.before), take, TAP_THE_BANK
    return Words((HOW_MANY_LEFT,), (lines.whole_sum(sum_),), story)
