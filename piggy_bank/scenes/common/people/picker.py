"""Who is playing? The people who are known, any pigs, and a plus for someone new."""

from collections.abc import Callable, Sequence
from functools import partial

from piggy_bank.family.family import Family
from piggy_bank.family.people import Animal
from piggy_bank.family.seats import Character
from piggy_bank.pigs.characters import Pig
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.people.age import SHEET, AgeQuestion
from piggy_bank.scenes.common.people.animals import AnimalChoice
from piggy_bank.scenes.common.screen import Overlay
from piggy_bank.speech import lines
from piggy_bank.stage.layout import box, centred_rows, middle
from piggy_bank.stage.pictures import Panel, Picture, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.portrait import likeness
from piggy_bank.widgets.controls.badges import age_badge, strength_badge
from piggy_bank.widgets.controls.button import Button, disc, tile
from piggy_bank.widgets.controls.prompts import coax

TILE, PITCH, FACE_SIZE = (150, 212), (164, 224), 0.52
IN_A_ROW, LARGEST = 6, 1.6
"""A few tiles grow to fill the row."""


def _times(sides: Point, size: float) -> Point:
    return sides[0] * size, sides[1] * size


def _player_tile(family: Family, who: Character, chosen: bool, size: float) -> Picture:
    badge = (
        strength_badge(who, 0.42 * size)
        if isinstance(who, Pig)
        else age_badge(family.people[who].age, 0.7 * size)
    )
    face = likeness(who, FACE_SIZE * size, family.worn_by(who))
    return stack(tile(*_times(TILE, size), chosen), (face, 0, -28 * size), (badge, 0, 70 * size))


class Picker(Overlay):
    name = "picker"

    def __init__(
        self,
        context: Context,
        offered: Sequence[Character],
        usual: Character | None,
        done: Callable[[Character], None],
        remove: Callable[[], None] | None = None,
    ) -> None:
        """The green button takes the `usual` choice, or with none meets someone new."""
        super().__init__(context)
        self._offered, self._usual, self._done, self._remove = offered, usual, done, remove
        self.add_corners("back", "back", self.close)
        self._lay_out()

    def script(self) -> Script:
        return coax(self.cues, self._tiles, [lines.WHO_IS_PLAYING], [lines.WHO_IS_PLAYING])

    def _lay_out(self) -> None:
        self.content.add(Sprite(SHEET, middle(345)))
        count = len(self._offered) + bool(self.family.unused_animals)
        size = min(LARGEST, max(1, IN_A_ROW / count))
        sides = _times(TILE, size)
        places = centred_rows(count, IN_A_ROW, _times(PITCH, size), middle(278))
        self._tiles: list[Button] = []
        for who, at in zip(self._offered, places, strict=False):
            name = f"pick-{who}" if isinstance(who, Pig) else f"who-{who}"
            picture = _player_tile(self.family, who, who is self._usual, size)
            choose = partial(self._choose, who)
            self._tiles.append(self.add_button(name, picture, box(at, *sides), choose))
        if self.family.unused_animals:
            empty = stack(Panel(*sides, 24, palette.SKY, palette.PLUM, 3), disc("plus"))
            self._tiles.append(self.add_button("new", empty, box(places[-1], *sides), self._meet))
        if self._remove:
            self.add_round_button("remove", "minus", middle(574, -400), 100, self._leave)
        usual = partial(self._choose, self._usual) if self._usual else self._meet
        self.add_round_button("go", "check", middle(574), 126, usual)

    def _choose(self, who: Character) -> None:
        self.close_and(partial(self._done, who))

    def _meet(self) -> None:
        def ask_age(animal: Animal) -> None:
            self.context.director.open(AgeQuestion(self.context, animal, self._choose))

        self.open(AnimalChoice(self.context, ask_age))

    def _leave(self) -> None:
        self.close()
        if self._remove:
            self._remove()
