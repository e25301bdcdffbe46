"""What is said around any problem: asking, a miss acted out, a hint, and praise."""

from piggy_bank.practice.mistakes import Mistake
from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Problem, Trial
from piggy_bank.practice.strategies import Hint, Step, Strategy, Told
from piggy_bank.rules.sums import Sum
from piggy_bank.speech import lines
from piggy_bank.speech.line import Line, counting, wordings

WELCOME_TO = {place: Line(f"Welcome to the {place.replace('-', ' ')}!") for place in Place}
WATCH_ME = Line("Watch me first.")
NOW_YOU = Line("Now you try!")
TAP_THE_NUMBER = wordings(
    "When you know, tap the number.",
    "Which number is it? Tap it.",
    "Find the number, and tap it.",
    "Choose a number, and tap it.",
)
TRY_AGAIN = wordings(
    "Good try. Have another go.",
    "Not quite. Try again.",
    "Nearly! Have another look.",
    "Keep thinking. You can try again.",
)
HERE_IT_IS = wordings(
    "Here it is. Tap the shiny one.",
    "It's the shiny one. Tap it.",
    "This is the one. Give it a tap.",
    "Look, it's shining. Tap it.",
)
FOLLOW_THE_LIGHT = Line("Let's do it together. Tap where it shines.")
THANK_YOU = Line("Thank you!")

YOU_COUNTED = wordings(
    "You counted them all!",
    "You counted so carefully!",
    "You found how many!",
    "Just the right number!",
)
YOU_ADDED = wordings(
    "You added them up!", "You found the total!", "You worked it out!", "You put them together!"
)
YOU_THOUGHT = wordings(
    "You worked it out!", "You looked carefully!", "You thought about it!", "You found it!"
)
YOU_KEPT_GOING = wordings(
    "You kept on trying!", "You got there!", "You stuck with it!", "You tried again and found it!"
)

STRATEGY: dict[str, Line] = {
    Strategy.COUNT_ALL: Line("Let's count them all."),
    Strategy.COUNT_ON: Line("Let's count on."),
    Strategy.TURN_ROUND: Line("Turn it round, and count on from the bigger number."),
    Strategy.FIVE_AND_SOME: Line("A full row is 5. Let's count on."),
    Strategy.DOUBLE: Line("It's a double! The same again."),
    Strategy.NEAR_DOUBLE: Line("It's a double, and 1 more."),
    Strategy.MAKE_TEN: Line("Let's make 10 first."),
    Strategy.TEN_AND_SOME: Line("It's a full 10, and some more."),
    Strategy.COUNT_BACK: Line("Let's count back."),
    Strategy.COUNT_UP: Line("Let's count how many more it takes."),
    Strategy.FILL_UP: Line("Fill up the row first, and then add the rest."),
    Strategy.BIG_COINS_FIRST: Line("Use the biggest coins first."),
    Strategy.PAIR_OFF: Line("Let's put the apples in pairs."),
    Strategy.SPLIT: Line("Here is a way to share them."),
    Mistake.COUNTS_THE_START: Line(
        "We don't count the first number again. Count only the coins that move."
    ),
    Mistake.GIVES_THE_NEXT: Line("Don't stop at the next number. Count every new coin."),
    Mistake.REPEATS_A_PART: Line("That is only a part. We need both parts together."),
    Mistake.ADDS_INSTEAD: Line("We already know how many in all. We need only the missing part."),
}


def for_step(hint: Hint, step: Step) -> list[Line]:
    """A step that is counted has a line for each coin."""
    match step.told:
        case Told.LAID:
            return [lines.start_with(step.sum.after) if step.sum.after else lines.number(0)]
        case Told.COUNTED:
            counted = Sum(0, step.sum.size) if hint.finds_gap else step.sum
            return [*map(lines.number, counted.counted(hint.unit))]
        case Told.STATED:
            return [lines.whole_sum(step.sum)]
        case Told.ASKED:
            return [lines.what_is(step.sum)]


def closing(hint: Hint) -> list[Line]:
    return [lines.what_is(hint.gap)] if hint.has_two_strides else []


def all_of(hint: Hint) -> list[Line]:
    steps = (line for step in hint.steps for line in for_step(hint, step))
    return [STRATEGY[hint.strategy], *steps, *closing(hint)]


def trying(problem: Problem, given: int) -> Line:
    if problem.built:
        return Line("We need {0}.", (problem.answer,))
    return Line("Let's try {0}.", (given,))


def outcome(trial: Trial, unit: int) -> Line:
    """The gap or the spill."""
    pieces = Sum.between(trial.room, trial.things).size // unit
    if trial.things < trial.room:
        return counting(pieces, "{0} space is empty.", "{0} spaces are empty.")
    return left_over(pieces)


def left_over(pieces: int) -> Line:
    return counting(pieces, "There is {0} left over.", "There are {0} left over.")


def already_in(total: int) -> Line:
    return Line("It already has {0}.", (total,))
