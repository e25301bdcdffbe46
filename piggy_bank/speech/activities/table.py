"""The words of a question that is asked at the table."""

from piggy_bank.practice.at_the_table import TableGap, TableTotal
from piggy_bank.speech import games, lines
from piggy_bank.speech.activities.fill_the_bank import HOW_MANY_MORE
from piggy_bank.speech.words import Words


def words(problem: TableTotal | TableGap) -> Words:
    if isinstance(problem, TableGap):
        return Words((HOW_MANY_MORE,), (games.room_for(problem.answer),))
    return Words((lines.what_is(problem.sum),), (lines.whole_sum(problem.sum),))
