"""From the question to the right answer. Three misses lead to it, so no child is ever stuck."""

from collections.abc import Callable
from typing import Any

from piggy_bank.family.people import Person
from piggy_bank.practice import mistakes
from piggy_bank.practice.levels import level_of
from piggy_bank.practice.mastery import note_first_try
from piggy_bank.practice.skills import SKILLS
from piggy_bank.practice.strategies import Hint
from piggy_bank.scenes.common.teaching.activity import Activity
from piggy_bank.speech import teaching
from piggy_bank.stage.layout import box
from piggy_bank.stage.motion import appear
from piggy_bank.stage.timeline import Script, Task
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.controls.button import SMALLEST, Button, disc
from piggy_bank.widgets.effects.sparkles import sparkle

LOOKING_SECONDS = 0.3
"""Deaf as the answers come, so that a tap meant for what was there before is not one."""
HINT_AFTER, LIGHT_AFTER = 2, 3
"""Misses."""


class Asking:
    def __init__(
        self,
        activity: Activity[Any],
        child: Person,
        hint_at: Point,
        tried: bool = False,
        on_first_try: Callable[[], None] = lambda: None,
    ) -> None:
        """A problem that was `tried` before the game was closed has had its first try."""
        self._activity, self._child, self._on_first_try = activity, child, on_first_try
        self._screen, self._cues, self._context = (
            activity.screen,
            activity.cues,
            activity.screen.context,
        )
        self._first, self._noted = not tried, tried
        self._hint_button = Button(
            self._cues, "hint", disc("hint"), box(hint_at, SMALLEST, SMALLEST)
        )
        activity.on_help = lambda: self._note(None)

    def until_right(self) -> Task[int]:
        """Give the number of misses."""
        activity, misses = self._activity, 0
        self._screen.patient = True  # or guessing would be quicker than thinking
        yield from self._put_the_question()
        while True:
            given = yield from activity.attempt()
            right, first = given == activity.problem.answer, not self._noted
            self._context.trace.write("answered", right=right, first=self._first)
            self._first = False
            self._note(given)
            if right:
                break
            misses += 1
            self._cues.sound("hmm")
            yield from activity.try_out(given)
            yield from self._help(misses, first)
        self._screen.question, self._screen.patient = (), False
        self._screen.voice.skip()
        self._put_the_bulb_away()
        activity.taps.guided = False
        activity.close_answers()
        self._cues.sound("right")
        if activity.taps.last:
            sparkle(self._cues, activity.taps.last.rect.center)
        return misses

    def _put_the_question(self) -> Script:
        activity, words = self._activity, self._activity.words
        yield from self._cues.say(*words.question, vital=True)
        activity.open_answers()
        self._screen.question = words.question
        activity.taps.reminder = *words.question, words.action
        activity.taps.standing = {self._hint_button: self._hint_on_request}
        self._cues.start(appear(activity.props.add(self._hint_button.sprite)))
        self._context.director.guard(LOOKING_SECONDS)
        if activity.problem.built:
            self._cues.tell(words.action)
        elif activity.numerals:
            skill = SKILLS.get(activity.problem.skill)
            level = skill.level if skill else level_of(self._child.progress, self._child.age)
            answer, choices = activity.problem.answer, [*activity.numerals]
            self._context.trace.write("problem", level=level, answer=answer, choices=choices)

    def _help(self, misses: int, first_try: bool) -> Script:
        activity = self._activity
        progress, problem = self._child.progress, activity.problem
        if misses >= LIGHT_AFTER:
            self._put_the_bulb_away()
            activity.taps.guided = True
            lead = teaching.FOLLOW_THE_LIGHT if problem.built else teaching.HERE_IT_IS
            activity.taps.reminder = [lead]
            self._cues.tell(lead)
        elif misses == HINT_AFTER:
            yield from self._explain(activity.hint)
        elif first_try and (habit := mistakes.habit_just_shown(progress, problem)):
            yield from self._explain(mistakes.demonstration(habit, problem))
        else:
            self._cues.tell(teaching.TRY_AGAIN, *activity.words.question)

    def _hint_on_request(self) -> Script:
        self._note(None)
        return self._explain(self._activity.hint)

    def _explain(self, hint: Hint) -> Script:
        self._context.trace.write("hint", strategy=hint.strategy)
        self._put_the_bulb_away()
        yield from self._activity.explain(hint)
        if not hint.ends_in_a_question:
            self._cues.tell(*self._activity.words.question)

    def _put_the_bulb_away(self) -> None:
        self._activity.taps.standing = {}
        self._hint_button.sprite.remove()

    def _note(self, given: int | None) -> None:
        if not self._noted:
            self._noted, self._child.newcomer = True, False
            note_first_try(self._child.progress, self._activity.problem, given)
            self._on_first_try()
            self._context.keep()
