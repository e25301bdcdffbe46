"""A wrong answer to "How many more will fill it?", tried out in the bank itself."""

from piggy_bank.practice.problem import MissingPart
from piggy_bank.speech import teaching
from piggy_bank.stage.timeline import Script, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.counting.trial_slate import LINGER
from piggy_bank.widgets.table.bank import Bank


def as_asked(bank: Bank, problem: MissingPart) -> None:
    bank.show(problem.sum.after, problem.sum.before, problem.unit)


def try_to_fill(bank: Bank, problem: MissingPart, given: int, source: Point) -> Script:
    as_asked(bank, problem)
    yield from bank.cues.say(teaching.trying(problem, given), vital=True)
    yield from bank.drop(given, source)
    yield from bank.cues.say(teaching.outcome(problem.trial(given), problem.unit), vital=True)
    yield from wait(LINGER)
    as_asked(bank, problem)
