"""A character from head to hoof."""

from piggy_bank.family.prizes import Prize
from piggy_bank.stage.motion import bounce, squash, swing
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, together, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.characters.portrait import Mood, Portrait
from piggy_bank.widgets.cues import Cues

NECK = -193
"""From the middle of the body to the middle of the head."""


class Figure(Sprite):
    def __init__(self, cues: Cues, who: str, at: Point, size: float, wearing: Prize | None = None):
        super().__init__(at=at)
        self.cues, self.who, self.size = cues, who, size
        self._body = self.add(Sprite())
        head = Portrait(cues, who, (0, NECK * size), size, wearing, on_a_body=True)
        self.portrait = self._body.add(head)
        self.pose("standing")

    def pose(self, name: str) -> None:
        """It keeps this pose, and comes back to it after a jump."""
        self._pose = name
        self._show(name)

    def _show(self, name: str) -> None:
        self._body.picture = Svg(f"bodies/{self.who}-{name}", self.size)

    def greet(self) -> None:
        self.portrait.oink()
        self.cheer()

    def cheer(self) -> None:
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
        self._show("cheering")
        self.portrait.feel(Mood.HAPPY)
        lively = self.cues.lively
        yield from bounce(self._body, 44 * lively, 0.4)
        yield from squash(self._body, 0.09 * lively, 0.35)
        self.portrait.feel(Mood.CONTENT)
        self._show(self._pose)
