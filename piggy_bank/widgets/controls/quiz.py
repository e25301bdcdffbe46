"""A question with an answer to tap. Three misses lead to it, so no child is ever stuck."""

from collections.abc import Callable, Sequence

from piggy_bank.practice.levels import Activity
from piggy_bank.practice.problems import Problem
from piggy_bank.sound.soundtrack import Speech
from piggy_bank.speech import lines
from piggy_bank.stage.layout import box, middle, row
from piggy_bank.stage.motion import appear, swing, vanish
from piggy_bank.stage.pictures import Picture, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, Task
from piggy_bank.widgets import palette
from piggy_bank.widgets.controls.button import Button, glow, tile
from piggy_bank.widgets.controls.prompts import ask
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.effects.sparkles import sparkle
from piggy_bank.widgets.table import cards

GAP = 44
CARD_SCALE = 0.76


class Quiz(Sprite):
    def __init__(self, cues: Cues, problem: Problem, y: float) -> None:
        super().__init__()
        self.cues = cues
        self._right = problem.choices.index(problem.answer)
        self._glow = self.add(Sprite())
        self._buttons: list[Button] = []
        for index, choice in enumerate(problem.choices):
            name, picture, width, height = _look(problem, choice)
            at = row(len(problem.choices), width + GAP, middle(y))[index]
            button = Button(cues, f"answer-{name}", picture, box(at, width, height))
            self._buttons.append(button)
            scale = CARD_SCALE if problem.activity is Activity.FILL else 1
            cues.start(appear(self.add(button.sprite), scale=scale))

    def put(
        self,
        question: Sequence[Speech],
        reminder: Sequence[Speech],
        hint: Callable[[], Script],
        on_first_try: Callable[[bool], None],
    ) -> Task[int]:
        """Ask until the answer is tapped, and give the number of misses."""
        right = self._buttons[self._right]
        chosen = yield from ask(self.cues, self._buttons, question, reminder)
        on_first_try(chosen == self._right)
        misses = 0
        while chosen != self._right:
            misses += 1
            self.cues.sound("hmm")
            self.cues.start(swing(self._buttons[chosen].sprite, 0.45, swings=4, angle=9))
            if misses == 1:
                chosen = yield from ask(self.cues, self._buttons, [lines.TRY_AGAIN], reminder)
            elif misses == 2:
                yield from self.cues.say(lines.LETS_COUNT)
                yield from hint()
                chosen = yield from ask(self.cues, self._buttons, reminder, reminder)
            else:
                self._light_up(right)
                yield from ask(self.cues, [right], [lines.HERE_IT_IS], [lines.HERE_IT_IS], True)
                chosen = self._right
        self._light_up(right)
        self.cues.sound("right")
        sparkle(self.cues, right.rect.center)
        return misses

    def leave(self) -> Script:
        return vanish(self)

    def _light_up(self, right: Button) -> None:
        self._glow.picture = glow(*right.rect.size)
        self._glow.x, self._glow.y = right.rect.center
        for button in self._buttons:
            button.sprite.alpha = 1 if button is right else 0.35


def _look(problem: Problem, choice: int) -> tuple[str, Picture, float, float]:
    """A choice's name, picture, width and height."""
    if problem.activity is Activity.FIT:
        name, outcome = ("yes", "fits") if choice else ("no", "spills")
        icons = (Svg(f"icons/{name}", 0.9), -58, -4), (Svg(f"icons/{outcome}", 1.1), 52, -4)
        return name, stack(tile(250, 132), *icons), 250, 132
    if problem.activity is Activity.FILL:
        face = cards.face(choice, problem.unit, problem.show_coins)
        return str(choice), face, cards.WIDTH * CARD_SCALE, cards.HEIGHT * CARD_SCALE
    numeral = Text(str(choice), 116, palette.PLUM, width=160)
    return str(choice), stack(tile(176, 132), (numeral, 0, -4)), 176, 132
