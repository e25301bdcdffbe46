"""The game's voice, effects and music, at the family's volumes and in their language."""

from collections.abc import Sequence
from random import Random

from piggy_bank import ASSETS
from piggy_bank.family.settings import Settings
from piggy_bank.speech.language import Language
from piggy_bank.speech.line import Line, Speech
from piggy_bank.stage.mixer import Device, Mixer
from piggy_bank.stage.trace import Trace
from piggy_bank.stage.voice import Clip, Voice

SOUNDS = ASSETS / "sounds"
GAINS = (0, 0.2, 0.38, 0.6, 0.8, 1)
"""For each step of a volume setting."""
DUCKED = 0.35
DUCK_SECONDS, SWELL_SECONDS = 0.12, 2.0
RINGS_ON = 3.0
"""Seconds. No effect is longer."""


class Soundtrack:
    def __init__(self, settings: Settings, language: Language, trace: Trace, rng: Random) -> None:
        self.mixer = Mixer(SOUNDS / "music.ogg")
        self.language = language
        self.muted = False
        """A child's choice, so it is never saved."""
        self._settings, self._trace, self._rng = settings, trace, rng
        self._last_wording: dict[tuple[Line, ...], Line] = {}
        self._music_level = self._quiet_for = 0.0

    @property
    def silent(self) -> bool:
        return self.muted or self.no_device or not self._settings.voice

    @property
    def no_device(self) -> bool:
        return self.mixer.device is Device.MISSING

    @property
    def quiet(self) -> bool:
        """The last sound has died away."""
        return self._quiet_for > RINGS_ON and not self._music_level

    def turn_on(self) -> None:
        """Unmute, and look again for a device if there was none."""
        self.muted = False
        if self.no_device:
            self.mixer.open()

    def new_voice(self) -> Voice:
        return Voice(self._speak, self.mixer.hush, lambda: self.mixer.device is Device.OPENING)

    def clips(self, speeches: Sequence[Speech], vital: bool) -> list[Clip]:
        language = self.language
        return [
            Clip(language.clip(line), language.text(line), language.seconds(line), vital)
            for line in map(self._worded, speeches)
        ]

    def play(self, effect: str) -> None:
        self._quiet_for = 0
        self.mixer.play(SOUNDS / f"{effect}.ogg", self._gain(self._settings.effects))

    def advance(self, seconds: float, speaking: bool, wanted: bool) -> None:
        """Duck the music quickly under speech, and bring it in or out gently."""
        self._quiet_for = 0 if speaking else self._quiet_for + seconds
        goal = 0 if not wanted else DUCKED if speaking else 1
        fall = seconds / (DUCK_SECONDS if speaking else SWELL_SECONDS)
        level = self._music_level
        self._music_level = max(level - fall, min(goal, level + seconds / SWELL_SECONDS))
        self.mixer.set_music(round(self._music_level * self._gain(self._settings.music), 2))

    def stop(self) -> None:
        self._music_level = 0
        self.mixer.set_music(0)
        self.mixer.hush()

    def _speak(self, clip: Clip) -> None:
        self._trace.write("say", text=clip.text, seconds=clip.seconds)
        self.mixer.speak(clip.path, self._gain(self._settings.voice))

    def _worded(self, speech: Speech) -> Line:
        """Never the same wording twice running."""
        if isinstance(speech, Line):
            return speech
        fresh = [line for line in speech if line != self._last_wording.get(speech)]
        self._last_wording[speech] = self._rng.choice(fresh or speech)
        return self._last_wording[speech]

    def _gain(self, step: int) -> float:
        return 0 if self.muted else GAINS[step]
