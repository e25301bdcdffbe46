"""Asking, in writing, before a child's progress is erased. The way forward is to keep it."""

from collections.abc import Callable

from piggy_bank.family.people import Person
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.screen import Overlay
from piggy_bank.scenes.grown_ups.page import label
from piggy_bank.stage.layout import box, middle
from piggy_bank.stage.pictures import Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.portrait import likeness
from piggy_bank.widgets.controls.button import sheet, tile

WIDTH, HEIGHT = 280, 90


class Removal(Overlay):
    name = "removal"

    def __init__(self, context: Context, person: Person, remove: Callable[[], None]) -> None:
        super().__init__(context)
        self._remove = remove
        question = context.gettext("Remove this player?")
        warning = context.gettext(
            "This erases their level, sums and farm, and any game that they are playing. "
            "It cannot be undone."
        )
        self.content.add(Sprite(sheet(780, 540), middle(355)))
        self.content.add(Sprite(likeness(person.animal, 0.72, person.wearing), middle(212)))
        self.content.add(Sprite(Text(question, 40, palette.BLUE, width=700), middle(342)))
        self.content.add(Sprite(Text(warning, 25, palette.PLUM, width=660, lines=3), middle(416)))
        self._add_answer("remove-yes", context.gettext("Yes, remove"), 480, self._agree)
        self._add_answer("go", context.gettext("No, keep"), 800, self.close)

    def _add_answer(self, name: str, words: str, x: float, action: Callable[[], None]) -> None:
        face = tile(WIDTH, HEIGHT, chosen=name == "go")
        picture = stack(face, (label(words, WIDTH - 40, 30), 0, -3))
        self.add_button(name, picture, box((x, 535), WIDTH, HEIGHT), action)

    def _agree(self) -> None:
        self.close()
        self._remove()
