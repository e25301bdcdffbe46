"""What a widget may ask of its scene: to run a script, to speak, to make a sound."""

from random import Random

from piggy_bank.family.settings import Settings
from piggy_bank.sound.soundtrack import Soundtrack
from piggy_bank.speech.line import Speech
from piggy_bank.stage.scene import Scene
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, Task, until


class Cues:
    def __init__(self, scene: Scene, soundtrack: Soundtrack, settings: Settings, rng: Random):
        self.scene = scene
        self.rng = rng
        """For looks alone, so that they never disturb a seeded game."""
        self.air = Sprite()
        """The layer above the scene's own sprites, for whatever is in flight."""
        self._soundtrack, self._settings = soundtrack, settings

    @property
    def lively(self) -> bool:
        return not self._settings.less_motion

    def start(self, script: Task[object]) -> None:
        self.scene.timeline.start(script)

    def flourish(self, script: Script) -> None:
        """Start a motion that is only for fun, unless less motion is wanted."""
        if self.lively:
            self.start(script)

    def sound(self, effect: str) -> None:
        self._soundtrack.play(effect)

    def tell(self, *speeches: Speech, vital: bool = False) -> None:
        """Start speaking, and carry on without waiting."""
        self.scene.voice.say(self._soundtrack.clips(speeches, vital))

    def say(self, *speeches: Speech, vital: bool = False) -> Script:
        self.tell(*speeches, vital=vital)
        yield from self.quiet()

    def quiet(self) -> Script:
        """Wait for the voice to finish."""
        return until(lambda: not self.scene.voice.saying)

    def lull(self, seconds: float) -> Script:
        """Wait until nothing has been said for `seconds` on end."""
        left = seconds
        while left > 0:
            passed = yield
            left = seconds if self.scene.voice.saying else left - passed / self.scene.pace
