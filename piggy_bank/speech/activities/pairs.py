"""The words of Pairs."""

from piggy_bank.practice.problems.pairs import Pairs
from piggy_bank.rules.sums import Sum
from piggy_bank.speech import lines, teaching
from piggy_bank.speech.line import Line, wordings
from piggy_bank.speech.words import Words

TAP_BOTH = Line("Tap a card, and then its partner.")
PRAISE = wordings(
    "You found every pair!",
    "You matched them all!",
    "You worked it out!",
    "You found all the partners!",
)


def words(problem: Pairs) -> Words:
    cards = [card for pair in problem.pairs for card in (pair.before, pair.change)]
    sums = (lines.whole_sum(Sum(first, second)) for first in cards for second in cards)
    hints = [problem.partner_of(card) for card in cards]
    return Words(
        (Line("Find 2 cards that make {0}.", (problem.answer,)),),
        conclusion=(),
        action=TAP_BOTH,
        praise=PRAISE,
        others=(*sums, *(line for hint in hints for line in teaching.all_of(hint))),
    )
