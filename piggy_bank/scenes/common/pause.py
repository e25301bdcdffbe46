"""Pause, and the screens that have it."""

from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.play_screen import PlayScreen
from piggy_bank.scenes.common.screen import Overlay
from piggy_bank.speech import lines
from piggy_bank.stage.layout import middle
from piggy_bank.stage.sprite import Sprite
from piggy_bank.widgets.characters.portrait import HOST, Mood, likeness
from piggy_bank.widgets.controls.button import disc, sheet

SIDE, GO_SIDE = 150, 230
SHEET, SLEEPER = sheet(760, 330, radius=60), likeness(HOST, 1, mood=Mood.ASLEEP)
SOUND_ON, SOUND_OFF = disc("sound-on", SIDE), disc("sound-off", SIDE)
PAUSE_ART = SHEET, SLEEPER, SOUND_ON, disc("home", SIDE), disc("play", GO_SIDE, True)


class Pause(Overlay):
    """Carry on, sound, and home. Going home loses nothing: the game is already saved."""

    name = "pause"
    caption_y = 650

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.content.add(Sprite(SHEET, middle(440)))
        self.content.add(Sprite(SLEEPER, middle(200)))
        self.add_round_button("home", "home", middle(445, -240), SIDE, self.go.title)
        self.add_round_button("go", "play", middle(445), GO_SIDE, self.close)
        self._sound = self.add_round_button(
            "sound", "sound-on", middle(445, 240), SIDE, self._toggle
        )
        self.add_save_notice()

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        picture = SOUND_OFF if self.context.soundtrack.silent else SOUND_ON
        if self._sound.sprite.picture != picture:
            self._sound.sprite.picture = picture

    def _toggle(self) -> None:
        soundtrack = self.context.soundtrack
        if soundtrack.muted or soundtrack.no_device:
            soundtrack.turn_on()
        else:
            soundtrack.muted = True
            self.voice.skip()
        if not soundtrack.silent:
            self.cues.tell(lines.SOUND_ON)


class PausableScreen(PlayScreen):
    caption_y = 500.0

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.add_corners("pause", "pause", self.pause)

    def pause(self) -> None:
        self.open(Pause(self.context))

    def escape(self) -> None:
        self.pause()

    def look_away(self) -> None:
        self.pause()
