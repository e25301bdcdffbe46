"""The words of Fill the order."""

from piggy_bank.practice.problems.fill_the_order import FillTheOrder
from piggy_bank.speech import teaching
from piggy_bank.speech.line import Line, counting
from piggy_bank.speech.words import Words

NEST_THEN_BELL = Line("For an egg, tap the nest. Then ring the bell.")


def words(problem: FillTheOrder) -> Words:
    order = counting(problem.answer, "I need {0} egg, please.", "I need {0} eggs, please.")
    eggs = counting(problem.answer, "There is {0} egg.", "There are {0} eggs.")
    return Words(
        (order,), (eggs, teaching.THANK_YOU), action=NEST_THEN_BELL, praise=teaching.YOU_COUNTED
    )
