"""How far a sitting has come: a star for each problem, and the piggy bank that its coins go to."""

from piggy_bank.stage.layout import offsets
from piggy_bank.stage.motion import appear, fly, throb
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.characters.portrait import likeness
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.table.cards import coin

AT, PITCH, ZIGZAG = (231, 56), 23, 11
STAR, NO_STAR = Svg("effects/star", 0.46), Svg("effects/star-empty", 0.42)


class StarPath(Sprite):
    def __init__(self, cues: Cues, steps: int, taken: int, walker: str) -> None:
        super().__init__(Svg("practice/path"), AT)
        self.cues, self._taken = cues, taken
        across = offsets(steps + 1, PITCH)
        self._places = [(x - 4, ZIGZAG * (-1) ** step) for step, x in enumerate(across)]
        self._stars = [
            self.add(Sprite(STAR if step < taken else NO_STAR, at))
            for step, at in enumerate(self._places[:-1])
        ]
        self._bank = self.add(Sprite(Svg("icons/savings", 0.5), (across[-1] + 2, -2)))
        self._walker = self.add(Sprite(likeness(walker, 0.15), self._places[taken]))

    def step(self, earned_at: Point) -> Script:
        earned = self.cues.air.add(Sprite(coin(1, 1, new=True), earned_at))
        yield from fly(earned, self._bank.on_stage, 0.55, 40 * self.cues.lively, scale=0.4)
        earned.remove()
        self.cues.sound("gold")
        self.cues.flourish(throb(self._bank, 0.3))
        star = self._stars[self._taken]
        star.picture, self._taken = STAR, self._taken + 1
        self.cues.start(appear(star, 0.4))
        yield from fly(self._walker, self._places[self._taken], 0.5, 24 * self.cues.lively)
