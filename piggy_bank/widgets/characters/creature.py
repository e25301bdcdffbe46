"""Small things on the farm that answer a tap. They keep quiet while a total is being said."""

from typing import NamedTuple

from piggy_bank.stage.layout import box
from piggy_bank.stage.motion import bounce, squash
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.cues import Cues


class Haunt(NamedTuple):
    """Which creature is where. Its art has a `-tapped` form too."""

    art: str
    sound: str
    at: Point
    size: float = 1


BY_THE_TABLE = (
    Haunt("farm/bird", "bird", (392, 194), 0.55),
    Haunt("farm/flower", "twinkle", (916, 204), 0.55),
)


class Creature(Sprite):
    def __init__(self, cues: Cues, haunt: Haunt) -> None:
        super().__init__(at=haunt.at)
        self.cues, self.haunt, self.size = cues, haunt, haunt.size
        self._resting = Svg(haunt.art, haunt.size)
        self._body = self.add(Sprite(self._resting))

    def poke(self, point: Point) -> bool:
        """Whether the tap was on this thing."""
        touched = box(self.at, 120 * self.size, 120 * self.size).collidepoint(point)
        if touched and self._body.picture == self._resting:
            self.cues.start(self._answer())
        return touched

    def _answer(self) -> Script:
        self._body.picture = Svg(f"{self.haunt.art}-tapped", self.size)
        if not self.cues.scene.voice.saying_vital:
            self.cues.sound(self.haunt.sound)
        self.cues.flourish(bounce(self._body, 26 * self.size, 0.35))
        yield from wait(0.35)
        self.cues.flourish(squash(self._body))
        yield from wait(0.7)
        self._body.picture = self._resting
