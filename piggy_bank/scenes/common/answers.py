"""Putting a problem to a child, at the table or in practice, and remembering how it went."""

from collections.abc import Callable, Sequence

from piggy_bank.family.people import Person
from piggy_bank.practice.levels import Activity
from piggy_bank.practice.problems import Problem
from piggy_bank.scenes.common.screen import Screen
from piggy_bank.sound.soundtrack import Speech
from piggy_bank.stage.timeline import Script, Task, after
from piggy_bank.widgets.controls.quiz import Quiz

ANSWERS_Y = 594
LOOKING_SECONDS = 0.7
"""Deaf at first, so that a tap meant for what was there before is not taken for an answer."""


def put_problem(
    screen: Screen,
    child: Person,
    problem: Problem,
    question: Sequence[Speech],
    reminder: Sequence[Speech],
    hint: Callable[[], Script],
) -> Task[int]:
    """Give the number of misses."""

    def record(first_try: bool) -> None:
        child.progress.record(problem, first_try, child.age)
        screen.context.keep()

    if problem.activity is not Activity.FIT:
        screen.context.trace.write(
            "problem", level=problem.level, answer=problem.answer, choices=problem.choices
        )
    screen.context.director.guard(LOOKING_SECONDS)
    quiz = screen.content.add(Quiz(screen.cues, problem, ANSWERS_Y))
    misses = yield from quiz.put(question, reminder, hint, record)
    screen.voice.skip()
    screen.cues.start(after(0.7, quiz.leave()))
    return misses
