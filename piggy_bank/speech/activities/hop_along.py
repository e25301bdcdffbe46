"""The words of Hop along."""

from piggy_bank.practice.problems.hop_along import HopAlong
from piggy_bank.speech import lines
from piggy_bank.speech.line import Line, counting, wordings
from piggy_bank.speech.words import Words

WHERE = Line("Where will it land?")
TAP_THE_PAD = Line("When you know, tap the lily pad.")
WRONG_WAY = Line("That is the other way.")
TOO_FAR = Line("That is too far. There are not enough hops.")
TO_HOP = Line("Let's see! To hop, tap the frog.")
PRAISE = wordings(
    "You counted every hop!",
    "You thought ahead!",
    "You worked it out!",
    "You found where it lands!",
)


def hops_left(hops: int) -> Line:
    return counting(hops, "There is {0} hop still to go.", "There are {0} hops still to go.")


def words(problem: HopAlong) -> Words:
    hops = len(problem.hops)
    if problem.unit > 1:
        plan = counting(hops, "It takes {0} big hop of 5.", "It takes {0} big hops of 5.")
    elif problem.sum.takes_away:
        plan = counting(hops, "It takes {0} hop back.", "It takes {0} hops back.")
    else:
        plan = counting(hops, "It takes {0} hop.", "It takes {0} hops.")
    landings = map(lines.number, problem.hops)
    return Words(
        (Line("The frog is on {0}.", (problem.sum.before,)), plan, WHERE),
        (lines.whole_sum(problem.sum),),
        action=TAP_THE_PAD,
        praise=PRAISE,
        others=(WRONG_WAY, TOO_FAR, TO_HOP, *map(hops_left, range(1, hops + 1)), *landings),
    )
