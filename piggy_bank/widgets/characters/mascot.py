"""The host pig, from head to hoof."""

from piggy_bank.stage.motion import bounce, squash, swing
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, together, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.characters.portrait import HOST, Mood, Portrait
from piggy_bank.widgets.cues import Cues

NECK = -193
"""From the middle of the body to the middle of the head."""


class Mascot(Sprite):
    def __init__(self, cues: Cues, at: Point, size: float) -> None:
        super().__init__(at=at)
        self.cues = cues
        self._body = self.add(Sprite(Svg("characters/mascot-body", size)))
        self.portrait = self._body.add(Portrait(cues, HOST, (0, NECK * size), size))

    def greet(self) -> None:
        self.portrait.oink()
        self.cues.start(self._jump())

    def dance(self) -> Script:
        """For a while only: left alone, the screen comes to rest."""
        for _ in range(6):
            yield from wait(0.8)
            self.portrait.feel(Mood.LOOKING_RIGHT)
            sway = swing(self.portrait.head, 1.6, swings=4, angle=9)
            yield from together(sway, swing(self._body, 1.6, swings=4, x=14))
            yield from self._jump()

    def _jump(self) -> Script:
        self.portrait.feel(Mood.HAPPY)
        lively = self.cues.lively
        yield from bounce(self._body, 44 * lively, 0.4)
        yield from squash(self._body, 0.09 * lively, 0.35)
        self.portrait.feel(Mood.CONTENT)
