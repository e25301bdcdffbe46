"""The farm: whatever is new is shown off, and then the child walks to the place that they tap."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from piggy_bank.family.people import Animal, Lesson
from piggy_bank.family.stall import can_shop
from piggy_bank.practice.needs import Needs
from piggy_bank.practice.places import Place
from piggy_bank.practice.skills import SKILLS
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.play_screen import GO_AT, GO_SIDE
from piggy_bank.scenes.farm.flower_bed import FlowerBed
from piggy_bank.scenes.farm.grounds import Grounds
from piggy_bank.scenes.farm.plan import FREE_BANK, LANDMARKS, WARDROBE
from piggy_bank.speech import farm, lines
from piggy_bank.stage.director import GUARD_SECONDS
from piggy_bank.stage.layout import box, middle
from piggy_bank.stage.motion import appear, throb
from piggy_bank.stage.pictures import Plate, Svg, Text
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, Task, during, together, wait
from piggy_bank.widgets import palette
from piggy_bank.widgets.controls.button import SMALLEST, Button, Tappable, disc
from piggy_bank.widgets.controls.prompts import coax
from piggy_bank.widgets.effects.sparkles import confetti

GLOW, STALL_AT = Svg("landmarks/glow", 1.15), middle(56, 40)
MARKER = disc("play", 54, True)
"""It ties the green button to its place, without words or colour."""
GO, BLOOM_SIZE = disc("play", GO_SIDE, True), 5
NAMED_AT_ONCE = 2
"""Any more flowers wait for the next visit, so that play is never far off."""
HOST_AT, HOST_SIZE = (490, 484), 0.37


class Farm(Grounds):
    name = "farm"

    def __init__(self, context: Context, who: Animal, arriving: str | None) -> None:
        super().__init__(context, who, arriving)
        self._suggested = Needs(self.child.progress, self.child.age).suggested_place
        self._go = Button(self.cues, "go", GO, box(GO_AT, GO_SIDE, GO_SIDE))
        self._ways: dict[Tappable, str] = {self._go: self._suggested}
        for name, landmark in LANDMARKS.items():
            target = f"place-{name}" if isinstance(name, Place) else name
            self._ways[Tappable(self.cues, target, self.landmarks[name], FRect(landmark.tap))] = (
                name
            )
        self._marker = self.content.add(
            Sprite(at=FRect(LANDMARKS[self._suggested].tap).move(-20, 20).topright)
        )
        self.ahead += (GLOW, GO, MARKER)
        if can_shop(self.child):
            shop = partial(self.go.stall, who, partial(self.go.farm, who))
            self.add_round_button("stall", "stall", STALL_AT, SMALLEST, shop)
        self.add_save_notice()

    def script(self) -> Script:
        yield from self.arrival()
        yield from self._open_flowers()
        yield from self._celebrate_everything()
        if self.sun:
            yield from self.sun.say_goodbye(HOST_AT, HOST_SIZE)
        name = yield from self._ask_where()
        self.voice.skip()
        self._marker.remove()
        self.glow.x, self.glow.y = LANDMARKS[name].at
        yield from self.figure.striding(self.walk(LANDMARKS[name].way))
        self._way_in(name)()

    def _ask_where(self) -> Task[str]:
        self.cues.start(appear(self.content.add(self._go.sprite)))
        self.context.director.guard(GUARD_SECONDS)  # a tap that was meant to hurry goes nowhere
        choices = [*self._ways]
        invitation = () if self.dusk else (self._invite(),)
        chosen = yield from during(self.targets.choose(choices), *invitation)
        return self._ways[choices[chosen]]

    def _invite(self) -> Script:
        self.glow.picture, self._marker.picture = GLOW, MARKER
        self.cues.start(appear(self._marker))
        self.glow.x, self.glow.y = LANDMARKS[self._suggested].at
        self.cues.flourish(throb(self.landmarks[self._suggested], 0.08, 1))
        self.cues.start(self.figure.wave())
        first = [farm.WHERE_TO] if self.arriving else [farm.WELCOME, farm.WHERE_TO]
        return coax(self.cues, [self._go], first, [lines.WHEN_READY], point=True)

    def _way_in(self, name: str) -> Callable[[], None]:
        who = self.child.animal
        if name in (WARDROBE, FREE_BANK):
            return partial(self.go.wardrobe if name == WARDROBE else self.go.free_bank, who)
        return partial(self.go.practice, who, Place(name))

    def _open_flowers(self) -> Script:
        due = {*self.child.progress.mastered} - self.child.celebrated
        for skill in [skill for skill in SKILLS if skill in due][:NAMED_AT_ONCE]:
            yield from self._open(next(bed for bed in self.beds if skill in bed.places), skill)

    def _open(self, bed: FlowerBed, skill: str) -> Script:
        def name_it() -> Script:
            words = Text(self.context.gettext(SKILLS[skill].name), 36, palette.PLUM, width=700)
            label = self.cues.air.add(Sprite(Plate(words, palette.CREAM), middle(76)))
            yield from self.cues.say(farm.NEW_FLOWER, farm.MASTERED[skill])
            label.remove()

        confetti(self.cues)
        spot = bed.to_stage(bed.places[skill])
        yield from self.show_off(Svg(bed.bloom, BLOOM_SIZE), name_it(), spot, 1 / BLOOM_SIZE)
        self.child.celebrated.add(skill)
        self.context.keep()
        bed.grow()
        yield from wait(0.7)

    def _celebrate_everything(self) -> Script:
        child = self.child
        if child.belongings.has_everything and Lesson.WHOLE_FARM not in child.lessons:
            self.cues.sound("win")
            confetti(self.cues)
            self.figure.cheer()
            yield from together(self.cues.say(farm.EVERYTHING), self._parade())
            child.lessons.add(Lesson.WHOLE_FARM)
            self.context.keep()

    def _parade(self) -> Script:
        for resident in sorted(self.residents.values(), key=lambda one: one.x):
            resident.move()
            yield from wait(0.1)
