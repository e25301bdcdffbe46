"""What one problem says. Each activity has a file in `activities/` that gives its `words`."""

from importlib import import_module

from msgspec import Struct

from piggy_bank.practice.problem import Problem
from piggy_bank.speech import teaching
from piggy_bank.speech.line import Line, Speech


class Words(Struct, frozen=True):
    question: tuple[Speech, ...]
    """Heard to its end before any answer is taken."""
    conclusion: tuple[Line, ...]
    story: tuple[Line, ...] = ()
    """Said while it is set out."""
    action: Speech = teaching.TAP_THE_NUMBER
    praise: Speech = teaching.YOU_THOUGHT
    others: tuple[Speech, ...] = ()
    """Whatever else it may say, listed so that each has a clip."""


def words_for(problem: Problem) -> Words:
    words: Words = import_module(f"piggy_bank.speech.activities.{problem.name}").words(problem)
    return words
