"""The words of How many?"""

from piggy_bank.practice.problems.how_many import HowMany
from piggy_bank.speech import teaching
from piggy_bank.speech.line import Line, counting
from piggy_bank.speech.words import Words

TOUCH_EACH = Line("Count the chicks. Tap every chick.")
HOW_MANY = Line("How many chicks are there?")


def words(problem: HowMany) -> Words:
    chicks = counting(problem.answer, "There is {0} chick.", "There are {0} chicks.")
    return Words((HOW_MANY,), (chicks,), (TOUCH_EACH,), praise=teaching.YOU_COUNTED)
