"""The words of Duck stories."""

from piggy_bank.practice.problems.duck_stories import DucksInTheReeds, DuckStory
from piggy_bank.speech import lines, teaching
from piggy_bank.speech.line import Line, counting
from piggy_bank.speech.words import Words

HOW_MANY_NOW = Line("How many ducks are there now?")
SOME_HIDE = Line("Some more ducks are hiding in the reeds.")
HOW_MANY_HIDE = Line("How many are hiding?")


def words(problem: DuckStory | DucksInTheReeds) -> Words:
    sum_, conclusion = problem.sum, (lines.whole_sum(problem.sum),)
    swimming = counting(sum_.before, "{0} duck is swimming.", "{0} ducks are swimming.")
    if isinstance(problem, DucksInTheReeds):
        in_all = Line("There are {0} in all.", (sum_.after,))
        return Words((in_all, HOW_MANY_HIDE), conclusion, (swimming, SOME_HIDE))
    if sum_.takes_away:
        leaving = counting(sum_.size, "{0} duck swims away.", "{0} ducks swim away.")
        return Words((HOW_MANY_NOW,), conclusion, (swimming, leaving))
    joining = counting(sum_.size, "Here comes {0} more.", "Here come {0} more.")
    return Words((HOW_MANY_NOW,), conclusion, (swimming, joining), praise=teaching.YOU_ADDED)
