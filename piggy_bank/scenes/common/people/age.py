"""The one thing that a new person is asked."""

from collections.abc import Callable
from functools import partial

from piggy_bank.family.people import Age, Animal
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.screen import Overlay
from piggy_bank.speech import lines
from piggy_bank.stage.layout import box, middle, row
from piggy_bank.stage.pictures import Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.portrait import Mood, likeness
from piggy_bank.widgets.controls.badges import birthday_cake
from piggy_bank.widgets.controls.button import sheet, tile
from piggy_bank.widgets.controls.prompts import coax

SHEET, TILE = sheet(1040, 620), (180, 250)


class AgeQuestion(Overlay):
    """No age is suggested, so that none is taken by a child who only taps the green button."""

    name = "age"

    def __init__(self, context: Context, animal: Animal, done: Callable[[Animal], None]) -> None:
        super().__init__(context)
        self._animal, self._done = animal, done
        self.content.add(Sprite(SHEET, middle(345)))
        self.content.add(Sprite(likeness(animal, 1, mood=Mood.HAPPY), middle(195, -90)))
        wonder = stack(Svg("effects/speech"), (Text("?", 110, palette.PLUM), 6, -12))
        self.content.add(Sprite(wonder, middle(150, 140)))
        self._ages = [
            self.add_button(
                f"age-{age}",
                stack(tile(*TILE), birthday_cake(age)),
                box(at, *TILE),
                partial(self._welcome, age),
            )
            for age, at in zip(Age, row(len(Age), 196, middle(490)), strict=True)
        ]
        self.targets.first = self._ages[0]
        self.add_corners("back", "back", self.close)

    def script(self) -> Script:
        introduction = lines.YOU_ARE[self._animal], lines.HOW_OLD
        return coax(self.cues, self._ages, introduction, [lines.HOW_OLD])

    def _welcome(self, age: Age) -> None:
        self.family.welcome(self._animal, age)
        self.context.keep()
        self.close_and(partial(self._done, self._animal))
