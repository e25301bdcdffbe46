"""How far a sitting has come: a star for each problem, and a present at the end."""

from piggy_bank.stage.layout import middle
from piggy_bank.stage.motion import appear, fly, throb
from piggy_bank.stage.pictures import Panel, Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.portrait import likeness
from piggy_bank.widgets.cues import Cues

Y, PITCH = 695, 96
STAR, NO_STAR = Svg("effects/star", 0.66), Svg("effects/star-empty", 0.6)


class StarPath(Sprite):
    def __init__(self, cues: Cues, steps: int, taken: int, walker: str) -> None:
        super().__init__(at=middle(Y))
        self.cues = cues
        self.add(Sprite(Panel(PITCH * steps, 14, 7, "#f3d9a4", palette.PLUM, 2)))
        places = [((step - steps / 2) * PITCH, 0) for step in range(steps + 1)]
        for at in places[:taken]:
            self.add(Sprite(STAR, at))
        self._stars = [self.add(Sprite(NO_STAR, at)) for at in places[taken:-1]]
        self._gift = self.add(Sprite(Svg("effects/gift", 0.3), (places[-1][0] + 16, -8)))
        self._walker = self.add(Sprite(likeness(walker, 0.21), (places[taken][0], -6)))

    def step(self) -> Script:
        star = self._stars.pop(0)
        star.picture = STAR
        self.cues.start(appear(star, 0.4))
        self.cues.sound("hop")
        stride = PITCH if self._stars else PITCH - 40
        yield from fly(self._walker, (star.x + stride, -6), 0.5, 36 * self.cues.lively)
        self.cues.flourish(throb(self._gift, 0.2))

    def hand_over_gift(self) -> None:
        self._gift.remove()
