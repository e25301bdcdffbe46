"""A character from head to hoof."""

from piggy_bank.family.things import Outfit
from piggy_bank.stage.motion import bounce, squash, swing
from piggy_bank.stage.pictures import Picture, Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, during, together, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.characters.portrait import Mood, Portrait
from piggy_bank.widgets.cues import Cues

NECK = -193
"""From the middle of the body to the middle of the head."""
SOLES = 126
STEPS, WAVES = ("step-left", "step-right"), ("waving", "waving-out")


class Figure(Sprite):
    def __init__(self, cues: Cues, who: str, at: Point, size: float, wearing: Outfit = ()):
        super().__init__(at=at)
        self.cues, self.who, self.size = cues, who, size
        self._body = self.add(Sprite())
        head = Portrait(cues, who, (0, NECK * size), size, wearing, on_a_body=True)
        self.portrait = self._body.add(head)
        self._waving: object = None
        """The wave that has charge of its arms, until something else takes over."""
        self.pose("standing")

    @property
    def poses(self) -> tuple[Picture, ...]:
        """To be painted ahead."""
        return tuple(map(self._picture, ("cheering", *STEPS, *WAVES)))

    @property
    def face_at(self) -> Point:
        return self.to_stage((0, NECK * self.size))

    def become(self, who: str) -> None:
        self.who = self.portrait.who = who
        self.portrait.feel(self.portrait.mood)
        self._show(self._pose)

    def pose(self, name: str) -> None:
        """It keeps this pose, and comes back to it after a jump."""
        self._pose = name
        self._show(name)

    def _show(self, name: str) -> None:
        self._body.picture = self._picture(name)

    def _picture(self, pose: str) -> Picture:
        return Svg(f"bodies/{self.who}-{pose}", self.size)

    def wave(self, times: int = 3) -> Script:
        self._waving = wave = object()
        for pose in WAVES * times if self.cues.lively else WAVES[:1] * times:
            self._show(pose)
            yield from wait(0.22)
            if self._waving is not wave:
                return
        self._show(self._pose)

    def striding(self, journey: Script) -> Script:
        """Its legs go for as long as `journey` moves it."""
        self._waving = None
        yield from during(journey, self._stride())
        self._body.y = 0
        self._show(self._pose)

    def _stride(self) -> Script:
        while True:
            for step in STEPS:
                self._show(step)
                yield from bounce(self._body, 14 * self.size * self.cues.lively, 0.18)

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
        self._waving = None
        self._show("cheering")
        self.portrait.feel(Mood.HAPPY)
        lively = self.cues.lively
        yield from bounce(self._body, 44 * lively, 0.4)
        yield from squash(self._body, 0.09 * lively, 0.35)
        self.portrait.feel(Mood.CONTENT)
        self._show(self._pose)
