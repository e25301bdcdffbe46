"""The words of Fill the bank."""

from piggy_bank.practice.problems.fill_the_bank import FillTheBank
from piggy_bank.speech import lines, teaching
from piggy_bank.speech.line import Line
from piggy_bank.speech.words import Words

HOW_MANY_MORE = Line("How many more will fill it?")


def words(problem: FillTheBank) -> Words:
    sum_ = problem.sum
    question = lines.bank_holds(sum_.after), teaching.already_in(sum_.before), HOW_MANY_MORE
    return Words(question, (lines.whole_sum(sum_),), praise=lines.FILLED_IT)
