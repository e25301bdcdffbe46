"""The words of Who has more?"""

from piggy_bank.practice.problems.who_has_more import WhoHasMore
from piggy_bank.speech import lines
from piggy_bank.speech.line import Line
from piggy_bank.speech.words import Words

MORE = Line("Who has more apples?")
FEWER = Line("Who has fewer apples?")
TAP_A_BASKET = Line("To choose, tap a basket.")
TOO_FEW = Line("Look, this basket runs out first.")
TOO_MANY = Line("Look, this basket has some left over.")


def words(problem: WhoHasMore) -> Words:
    fewer, more = sorted(problem.baskets)
    if problem.wants_more:
        question, conclusion, miss = MORE, lines.more_than(more, fewer), TOO_FEW
    else:
        question, miss = FEWER, TOO_MANY
        conclusion = Line("{0} is fewer than {1}.", (fewer, more))
    return Words((question,), (conclusion,), action=TAP_A_BASKET, others=(miss,))
