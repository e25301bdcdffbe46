"""Small things on the farm that answer a tap. They keep quiet while a total is being said."""

from piggy_bank.stage.layout import box
from piggy_bank.stage.motion import bounce, squash
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.cues import Cues

BY_THE_TABLE = ("bird", (392, 194), 0.55), ("flower", (916, 204), 0.55)
SOUNDS = {"sun": "twinkle", "flower": "twinkle", "hen": "hen", "bird": "bird", "frog": "frog"}


class Creature(Sprite):
    def __init__(self, cues: Cues, name: str, at: Point, size: float) -> None:
        super().__init__(at=at)
        self.cues, self.name, self.size = cues, name, size
        self._resting = Svg(f"farm/{name}", size)
        self._body = self.add(Sprite(self._resting))

    def poke(self, point: Point) -> bool:
        """Whether the tap was on this thing."""
        touched = box(self.at, 120 * self.size, 120 * self.size).collidepoint(point)
        if touched and self._body.picture == self._resting:
            self.cues.start(self._answer())
        return touched

    def _answer(self) -> Script:
        self._body.picture = Svg(f"farm/{self.name}-tapped", self.size)
        if not self.cues.scene.voice.saying_vital:
            self.cues.sound(SOUNDS[self.name])
        self.cues.flourish(bounce(self._body, 26 * self.size, 0.35))
        yield from wait(0.35)
        self.cues.flourish(squash(self._body))
        yield from wait(0.7)
        self._body.picture = self._resting
