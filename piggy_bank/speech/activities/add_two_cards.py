"""The words of Add two cards."""

from piggy_bank.practice.problems.add_two_cards import AddTwoCards
from piggy_bank.speech import lines, teaching
from piggy_bank.speech.words import Words


def words(problem: AddTwoCards) -> Words:
    sum_ = problem.sum
    return Words((lines.what_is(sum_),), (lines.whole_sum(sum_),), praise=teaching.YOU_ADDED)
