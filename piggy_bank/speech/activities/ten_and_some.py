"""The words of Ten and some more."""

from piggy_bank.practice.problems.ten_and_some import ReadTheBag
from piggy_bank.speech import lines, teaching
from piggy_bank.speech.line import Line
from piggy_bank.speech.words import Words

THE_BAG = Line("There are 10 coins in the bag.")
HOW_MANY = Line("How many coins are there in all?")
BUILD_THEN_BELL = Line("Tap the bag and the coins. Then ring the bell.")


def words(problem: ReadTheBag) -> Words:
    conclusion = (lines.whole_sum(problem.sum),)
    if problem.built:
        order = Line("I need {0} coins, please.", (problem.answer,))
        return Words((order,), conclusion, (THE_BAG,), BUILD_THEN_BELL, teaching.YOU_ADDED)
    return Words((HOW_MANY,), conclusion, (THE_BAG,), praise=teaching.YOU_ADDED)
