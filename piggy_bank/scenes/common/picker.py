"""Choosing who plays, all by picture: an animal and an age, or a pig."""

from collections.abc import Callable, Collection
from functools import partial

from piggy_bank.family.people import Age, Animal, Person
from piggy_bank.family.seats import Character
from piggy_bank.pigs.characters import Pig
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.screen import Overlay
from piggy_bank.speech import lines
from piggy_bank.speech.line import Line
from piggy_bank.stage.layout import box, middle
from piggy_bank.stage.motion import squash
from piggy_bank.stage.pictures import Picture, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.characters.portrait import Mood, likeness
from piggy_bank.widgets.controls.badges import age_badge, strength_badge
from piggy_bank.widgets.controls.button import disc, tile
from piggy_bank.widgets.controls.prompts import coax

TILE, AGE_TILE, GO_SIDE = (128, 142), (102, 110), 126
FACE_SIZE, PREVIEW_SIZE = 0.44, 1.05
SHEET = tile(1040, 620, radius=50)
PICKER_ART = (
    SHEET,
    *(likeness(who, FACE_SIZE) for who in (*Animal, *Pig)),
    *(likeness(who, PREVIEW_SIZE, mood=Mood.HAPPY) for who in (*Animal, *Pig)),
    *(tile(*size, chosen) for size in (TILE, AGE_TILE) for chosen in (False, True)),
    *map(age_badge, Age),
    disc("check", GO_SIDE, green=True),
)
"""Too much to paint in the frame that opens it, so a scene with a picker paints it ahead."""


class Picker(Overlay):
    """Nobody is remembered, and nothing is changed, until the choice is confirmed."""

    name = "picker"

    def __init__(
        self,
        context: Context,
        who: Character,
        offered: Collection[Character],
        prompt: Line,
        done: Callable[[Character], None],
        remove: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(context)
        self._offered, self._prompt, self._done, self._remove = offered, prompt, done, remove
        self._who, self._age = who, Age.FIVE
        self.add_corners("back", "back", self.close)
        self._become(who)

    def script(self) -> Script:
        return coax(self.cues, [self._go], [self._prompt], [lines.WHEN_READY])

    def _known(self, who: Character) -> Person | None:
        return self.family.people.get(who) if isinstance(who, Animal) else None

    def _become(self, who: Character) -> None:
        person = self._known(who)
        self._who, self._age = who, person.age if person else self._age
        self._wearing = person.wearing if person else None
        self._lay_out()

    def _lay_out(self) -> None:
        self.clear_buttons()
        self.content.add(Sprite(SHEET, middle(345)))
        self._preview = self.content.add(
            Sprite(self._likeness(self._who, PREVIEW_SIZE, Mood.HAPPY), (260, 215))
        )
        if isinstance(self._who, Pig):
            self.content.add(Sprite(strength_badge(self._who, 1.3), (680, 440)))
        shift = 0 if any(pig in self._offered for pig in Pig) else 110
        for index, animal in enumerate(Animal):
            self._offer(animal, (470 + shift + index % 4 * 140, 135 + index // 4 * 156))
        if not shift:
            for index, pig in enumerate(Pig):
                self._offer(pig, (1062, 135 + index * 156))
        if isinstance(self._who, Animal):
            for index, age in enumerate(Age):
                picture = stack(tile(*AGE_TILE, age is self._age), (age_badge(age), 0, -4))
                rect = box((457 + shift + index * 111.5, 440), *AGE_TILE)
                self.add_button(f"age-{age}", picture, rect, partial(self._choose_age, age))
        person = self._known(self._who)
        if person and person.prizes:
            self.add_round_button("wear", "hat", (255, 430), 110, partial(self._dress, person))
        if self._remove:
            self.add_round_button("remove", "minus", (255, 572), 100, self._leave)
        self._go = self.add_round_button("go", "check", middle(574), GO_SIDE, self._confirm)

    def _offer(self, who: Character, at: Point) -> None:
        face = tile(*TILE, who is self._who)
        if isinstance(who, Pig):
            picture = stack(
                face, (self._likeness(who, FACE_SIZE), 0, -16), (strength_badge(who), 0, 48)
            )
        else:
            picture = stack(face, (self._likeness(who, FACE_SIZE), 0, -6))
        if who in self._offered:
            rect = box(at, *TILE)
            self.add_button(f"pick-{who}", picture, rect, partial(self._choose, who))
        else:
            self.content.add(Sprite(picture, at)).alpha = 0.25

    def _likeness(self, who: Character, size: float, mood: Mood = Mood.CONTENT) -> Picture:
        person = self._known(who)
        wearing = self._wearing if who is self._who else person.wearing if person else None
        return likeness(who, size, wearing, mood)

    def _choose(self, who: Character) -> None:
        self._become(who)
        self._answer(lines.NAME[who])

    def _choose_age(self, age: Age) -> None:
        self._age = age
        self._lay_out()
        self._answer(lines.AGE[age])

    def _dress(self, person: Person) -> None:
        self._wearing = person.prize_after(self._wearing)
        self._lay_out()
        self._answer(lines.PRIZE[self._wearing] if self._wearing else lines.NAME[person.animal])

    def _answer(self, line: Line) -> None:
        self.cues.tell(line)
        self.cues.flourish(squash(self._preview, 0.1))

    def _confirm(self) -> None:
        if isinstance(self._who, Animal):
            self.family.set_age(self._who, self._age)
            self.family.person(self._who).wearing = self._wearing
        self.close()
        self._done(self._who)

    def _leave(self) -> None:
        self.close()
        if self._remove:
            self._remove()
