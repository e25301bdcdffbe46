"""Someone picks one of the animals that are nobody's yet."""

from collections.abc import Callable
from functools import partial

from piggy_bank.family.people import Animal
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.people.age import SHEET
from piggy_bank.scenes.common.screen import Overlay
from piggy_bank.speech import lines
from piggy_bank.stage.layout import box, centred_rows, middle
from piggy_bank.stage.pictures import stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.widgets.characters.portrait import likeness
from piggy_bank.widgets.controls.button import tile
from piggy_bank.widgets.controls.prompts import coax

TILE, PITCH, FACE_SIZE = (176, 200), (196, 216), 0.62


class AnimalChoice(Overlay):
    name = "animals"

    def __init__(
        self, context: Context, done: Callable[[Animal], None], as_is: Animal | None = None
    ) -> None:
        """Someone who has an animal is shown it first, and the green button leaves it `as_is`."""
        super().__init__(context)
        self._done, animals = done, [*filter(None, [as_is]), *self.family.unused_animals]
        self.content.add(Sprite(SHEET, middle(345)))
        places = centred_rows(len(animals), 4, PITCH, middle(278))
        self._animals = [
            self.add_button(
                f"pick-{animal}",
                stack(tile(*TILE, animal is animals[0]), (likeness(animal, FACE_SIZE), 0, -6)),
                box(at, *TILE),
                partial(self._pick, animal),
            )
            for animal, at in zip(animals, places, strict=True)
        ]
        self.add_round_button("go", "check", middle(574), 126, partial(self._pick, animals[0]))
        self.add_corners("back", "back", self.close)

    def script(self) -> Script:
        return coax(self.cues, self._animals, [lines.PICK_AN_ANIMAL], [lines.PICK_AN_ANIMAL])

    def _pick(self, animal: Animal) -> None:
        self.close()
        self._done(animal)
