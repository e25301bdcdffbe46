"""The words of Hidden coins."""

from piggy_bank.practice.problems.hidden_coins import HiddenCoins
from piggy_bank.speech import lines
from piggy_bank.speech.line import Line
from piggy_bank.speech.words import Words

MOLE_HIDES = Line("Oh! The mole has hidden some.")
HOW_MANY = Line("How many coins is the mole hiding?")


def words(problem: HiddenCoins) -> Words:
    here = Line("Here are {0} coins.", (problem.sum.after,))
    return Words((HOW_MANY,), (lines.whole_sum(problem.sum),), (here, MOLE_HIDES))
