"""What every screen has: a backdrop, a script, captions, and a button in each top corner."""

from collections.abc import Callable, Sequence

from pygame import FRect

from piggy_bank.family.settings import Pace
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.save_notice import SaveNotice
from piggy_bank.speech.line import Speech
from piggy_bank.stage.layout import CENTRE, MIDDLE, box, middle
from piggy_bank.stage.pictures import Backdrop, Picture, Veil
from piggy_bank.stage.scene import Scene
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.stage.viewport import HEIGHT, Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.creature import Creature, Haunt
from piggy_bank.widgets.controls.button import SMALLEST, Button, disc
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.effects.caption import Caption
from piggy_bank.widgets.farm.dusk import at_dusk

CORNER = 58
PACES = {Pace.SLOW: 0.7, Pace.NORMAL: 1, Pace.QUICK: 1.5}
MEADOW, MEADOW_AT_DUSK = Backdrop("backdrops/meadow"), Backdrop("backdrops/meadow", at_dusk)
SPEAKER, SOUND_OFF = disc("speaker"), disc("sound-off")


class Screen(Scene):
    backdrop: Picture = MEADOW
    caption_y = 690.0
    creatures: tuple[Haunt, ...] = ()
    question: Sequence[Speech] = ()
    """While there is one, it is what the speaker button repeats."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.soundtrack.new_voice())
        self.context, self.family, self.go = context, context.family, context.go
        self.cues = Cues(self, context.soundtrack, context.family.settings, context.cosmetic_rng)
        self.root.add(Sprite(self.backdrop, CENTRE))
        self._creatures = [self.root.add(Creature(self.cues, thing)) for thing in self.creatures]
        self.content = self.root.add(Sprite())
        """Where a scene puts its own sprites."""
        self._corners: dict[int, Button] = {}
        self._frame = self.root.add(Sprite())
        self.root.add(self.cues.air)
        self._caption = self.root.add(Caption(at=middle(self.caption_y)))

    @property
    def pace(self) -> float:
        return PACES[self.family.settings.pace]

    def script(self) -> Script:
        """What happens here, from the moment that it is on stage."""
        yield

    def enter(self) -> None:
        self.cues.start(self.script())

    def add_button(
        self, name: str, picture: Picture, rect: FRect, action: Callable[[], None]
    ) -> Button:
        button = Button(self.cues, name, picture, rect, action)
        self.content.add(button.sprite)
        self.targets.buttons.append(button)
        return button

    def add_round_button(
        self, name: str, icon: str, at: Point, side: float, action: Callable[[], None]
    ) -> Button:
        """The way forward is the green one."""
        picture = disc(icon, side, green=name == "go")
        return self.add_button(name, picture, box(at, side, side), action)

    def add_corners(self, name: str, icon: str, action: Callable[[], None]) -> None:
        """This button on the left, and on the right the speaker that repeats."""
        self._corners = {
            -1: self.add_round_button(name, icon, CENTRE, SMALLEST, action),
            1: self.add_round_button("repeat", "speaker", CENTRE, SMALLEST, self._repeat),
        }
        for button in self._corners.values():
            self._frame.add(button.sprite)

    def add_save_notice(self) -> None:
        self.cues.start(self.content.add(SaveNotice(self.context)).watch())

    def clear_buttons(self) -> None:
        """Take away all but the corners, to lay the screen out afresh."""
        self.targets.buttons = list(self._corners.values())
        self.content.clear()

    def move_captions(self, y: float) -> None:
        self.caption_y = y
        self.fit(self.context.director.viewport.visible)

    def fit(self, visible: FRect) -> None:
        room_below = visible.bottom > HEIGHT + 50
        self._caption.y = HEIGHT + 28 if room_below else self.caption_y
        for side, button in self._corners.items():
            button.move_to((MIDDLE + side * (visible.w / 2 - CORNER), visible.top + CORNER))

    def tap_elsewhere(self, point: Point | None) -> None:
        if not self.poke_creature(point):
            super().tap_elsewhere(point)

    def poke_creature(self, point: Point | None) -> bool:
        return point is not None and any(thing.poke(point) for thing in self._creatures)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        silent, saying = self.context.soundtrack.silent, self.voice.saying
        captioned = (
            silent or self.family.settings.captions
        ) and self.context.director.scene is self
        self._caption.show(saying.text if saying and captioned else None)
        speaker, icon = self._corners.get(1), SOUND_OFF if silent else SPEAKER
        if speaker and speaker.sprite.picture != icon:
            speaker.sprite.picture = icon

    def open(self, overlay: "Overlay") -> None:
        self._caption.show(None)
        self.context.director.open(overlay)

    def _repeat(self) -> None:
        """With the sound off it shows so, and a tap tries to bring the sound back."""
        self.context.soundtrack.turn_on()
        self.say_again()

    def say_again(self) -> None:
        if not self.question:
            self.voice.repeat()
        elif not self.voice.saying_vital:
            self.cues.tell(*self.question)


class Overlay(Screen):
    """A screen over another, which waits behind it."""

    backdrop = Veil(palette.DUSK)

    def close(self) -> None:
        self.context.director.close()

    def close_and(self, action: Callable[[], None]) -> None:
        self.context.director.close(action)

    def escape(self) -> None:
        self.close()
