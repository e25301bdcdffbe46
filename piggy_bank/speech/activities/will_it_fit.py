"""The words of Will it fit?"""

from piggy_bank.practice.problems.will_it_fit import WillItFit
from piggy_bank.speech import lines, teaching
from piggy_bank.speech.line import Line, wordings
from piggy_bank.speech.words import Words

WILL_IT_FIT = Line("Will this card fit?")
YES_OR_NO = Line("Tap yes or no.")
LETS_SEE = Line("Let's see!")
IT_FITS = Line("It fits!")
PRAISE = wordings(
    "You checked the spaces!",
    "You looked carefully!",
    "You thought ahead!",
    "You saw how much room there was!",
)


def words(problem: WillItFit) -> Words:
    sum_, holds = problem.sum, problem.holds
    verdict = IT_FITS if problem.answer else lines.more_than(sum_.after, holds)
    return Words(
        (lines.bank_holds(holds), teaching.already_in(sum_.before), WILL_IT_FIT),
        (lines.whole_sum(sum_), verdict),
        action=YES_OR_NO,
        praise=PRAISE,
        others=(LETS_SEE, teaching.left_over(1), teaching.left_over(2)),
    )
