"""One screen: its sprites, scripts, speech and targets."""

from pygame import FRect

from piggy_bank.stage.pictures import Picture
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.targets import Targets
from piggy_bank.stage.timeline import Timeline
from piggy_bank.stage.viewport import Point
from piggy_bank.stage.voice import Voice

HURRY_SECONDS, HURRY_RATE = 0.8, 2.5


class Scene:
    name: str
    ahead: tuple[Picture, ...] = ()
    """Large pictures that it shows later, to paint in the background meanwhile."""

    patient = False
    """While it is, no tap hurries it."""

    def __init__(self, voice: Voice) -> None:
        self.root = Sprite()
        self.timeline = Timeline()
        self.targets = Targets()
        self.voice = voice
        self._hurry_left = 0.0

    @property
    def pace(self) -> float:
        """How fast its scripts run. Speech keeps its own time."""
        return 1

    def enter(self) -> None:
        """It is now on stage."""

    def come_back(self) -> None:
        """An overlay has closed, and it is at the front again."""

    def fit(self, visible: FRect) -> None:
        """The window shows this much of the stage and its margins."""

    def escape(self) -> None:
        """Esc has been pressed."""

    def say_again(self) -> None:
        """Whatever the player most needs to have heard."""
        self.voice.repeat()

    def look_away(self) -> None:
        """The window has been left, or hidden."""

    def tap_elsewhere(self, point: Point | None) -> None:
        """A tap on no target hurries things along, unless they wait for the player."""
        if not self.targets.choices and not self.patient:
            self._hurry_left = HURRY_SECONDS
            self.voice.skip()

    def advance(self, seconds: float) -> None:
        self._hurry_left -= seconds
        self.voice.advance(seconds)
        self.timeline.advance(seconds * self.pace * (HURRY_RATE if self._hurry_left > 0 else 1))
