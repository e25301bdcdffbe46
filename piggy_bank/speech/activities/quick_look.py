"""The words of Quick look."""

from piggy_bank.practice.problems.quick_look import QuickLook
from piggy_bank.speech import lines
from piggy_bank.speech.line import Line, counting
from piggy_bank.speech.words import Words

LOOK = Line("Look quickly!")
HOW_MANY = Line("How many eggs did you see?")
PEEK_OR_ANSWER = Line("To look again, tap the eye. When you know, tap the number.")


def words(problem: QuickLook) -> Words:
    eggs = counting(problem.answer, "There is {0} egg.", "There are {0} eggs.")
    conclusion = lines.whole_sum(problem.sum) if problem.sum.before else eggs
    return Words((HOW_MANY,), (conclusion,), (LOOK,), PEEK_OR_ANSWER)
