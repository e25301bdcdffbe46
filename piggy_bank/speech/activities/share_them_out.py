"""The words of Share them out."""

from piggy_bank.practice.problems.share_them_out import ShareThemOut
from piggy_bank.speech import lines
from piggy_bank.speech.line import Line, wordings
from piggy_bank.speech.words import Words

BASKETS_THEN_BELL = Line("To give an apple, tap a basket. Then ring the bell.")
ANOTHER_WAY = Line("Now find another way!")
SOME_ARE_LEFT = Line("Look, there are still apples to share.")
EACH_WANTS_SOME = Line("Both pigs would like some apples.")
THE_SAME_WAY = Line("That is the same as before. Move an apple across.")
PRAISE = wordings(
    "You found different ways!",
    "You shared them all!",
    "You made the same number again!",
    "What good sharing!",
)


def words(problem: ShareThemOut) -> Words:
    ways = map(lines.whole_sum, problem.ways)
    starts = (lines.start_with(way.before) for way in problem.ways)
    return Words(
        (Line("Share out {0} apples.", (problem.answer,)),),
        conclusion=(),
        action=BASKETS_THEN_BELL,
        praise=PRAISE,
        others=(ANOTHER_WAY, SOME_ARE_LEFT, EACH_WANTS_SOME, THE_SAME_WAY, *ways, *starts),
    )
