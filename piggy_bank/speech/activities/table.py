"""The words of a total that is asked for at the table."""

from piggy_bank.practice.at_the_table import TableTotal
from piggy_bank.speech import lines
from piggy_bank.speech.words import Words


def words(problem: TableTotal) -> Words:
    return Words((lines.what_is(problem.sum),), conclusion=())
