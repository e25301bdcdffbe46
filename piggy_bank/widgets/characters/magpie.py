"""The cheeky magpie, whom the team plays against in Together."""

from piggy_bank.stage.motion import bounce, fly, quickening, squash, swing, tween
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, in_turn, together, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.effects.sparkles import sparkle


class Magpie(Sprite):
    def __init__(self, cues: Cues, at: Point, size: float) -> None:
        super().__init__(at=at)
        self.cues, self._size = cues, size
        self._body = self.add(Sprite())
        self.pose("watching")

    def gape(self) -> Script:
        """The team has done it again."""
        self.pose("amazed")
        self.cues.flourish(in_turn(bounce(self._body, 30, 0.3), squash(self._body)))
        yield from wait(2)
        self.pose("watching")

    def dance(self, hops: int = 4) -> Script:
        self.cues.sound("giggle")
        for hop in range(hops):
            self.pose("dancing")
            lean = (-1) ** hop * 14 * self.cues.lively
            jump = bounce(self._body, 24 * self.cues.lively, 0.36)
            yield from together(jump, tween(self._body, 0.36, angle=lean))
        self._body.angle = 0
        self.pose("watching")

    def try_to_fly(self) -> Script:
        """It flaps with all its might under a sack of gold, and comes down on its tail."""
        self.pose("hauling")
        self.cues.sound("flutter")
        self.cues.flourish(swing(self._body, 2.4, swings=14, angle=9))
        for height in (110, 70, 170):
            yield from fly(self._body, (0, -height * self.cues.lively), 0.75)
        yield from tween(self._body, 0.25, quickening, y=0)
        self.pose("flopped")
        self.cues.sound("hop")
        self.cues.flourish(squash(self._body, 0.25))
        sparkle(self.cues, self.on_stage, 150, "puff")

    def pose(self, pose: str) -> None:
        self._body.picture = Svg(f"magpie/{pose}", self._size)
