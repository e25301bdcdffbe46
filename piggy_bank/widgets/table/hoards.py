"""Together's gold: the team's tray at the left, and the magpie's nest at the right."""

from collections.abc import Mapping, Sequence

from piggy_bank.rules.modes import GOLD_TO_WIN, Side
from piggy_bank.stage.layout import row
from piggy_bank.stage.motion import appear, fly, squash
from piggy_bank.stage.pictures import Panel, Picture, Svg, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.magpie import Magpie
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.effects.sparkles import sparkle

PITCH, FACE_PITCH = 42, 27
CENTRES = {Side.TEAM: (268, 324), Side.MAGPIE: (1046, 324)}
MAGPIE_AT = 1182, 384
GOLD, NO_GOLD = Svg("coins/gold", PITCH / 52), Svg("coins/gold-gone", PITCH / 58)
LARGE_GOLD, NEST = Svg("coins/gold", 2.4), Svg("magpie/nest")


class Hoards(Sprite):
    def __init__(self, cues: Cues, faces: Sequence[Picture], score: Mapping[Side, int]) -> None:
        """The team's tray bears all their `faces`, so that it is nobody's alone."""
        super().__init__()
        self.cues, self._gold = cues, dict(score)
        rim, wide = FACE_PITCH * len(faces) + 14, PITCH * GOLD_TO_WIN[Side.TEAM]
        tray = Panel(wide + rim + 14, PITCH + 8, PITCH / 2 + 4, palette.PINK, palette.PLUM, 3)
        places = row(len(faces), FACE_PITCH, (-(wide + rim) / 2, -2))
        team = ((face, *at) for face, at in zip(faces, places, strict=True))
        self.add(Sprite(stack((tray, -rim / 2, 0), *team), CENTRES[Side.TEAM]))
        self.add(Sprite(NEST, CENTRES[Side.MAGPIE]))
        for side in Side:
            for index, at in enumerate(self._places(side)):
                self.add(Sprite(GOLD if index < score[side] else NO_GOLD, at))
        self.magpie = self.add(Magpie(cues, MAGPIE_AT, 0.72))

    def award(self, side: Side, source: Point) -> Script:
        """A gold coin rises where all can see it, and goes to its place."""
        place = self._places(side)[self._gold[side]]
        self._gold[side] += 1
        coin = self.cues.air.add(Sprite(LARGE_GOLD, source))
        self.cues.sound("gold")
        yield from appear(coin, 0.35)
        sparkle(self.cues, source, 130)
        yield from wait(0.5)
        yield from fly(coin, place, 0.6, 90 * self.cues.lively, scale=GOLD.scale / LARGE_GOLD.scale)
        coin.remove()
        self.cues.sound("twinkle")
        self.cues.flourish(squash(self.add(Sprite(GOLD, place)), 0.3))
        sparkle(self.cues, place, 70)

    @staticmethod
    def _places(side: Side) -> list[Point]:
        return row(GOLD_TO_WIN[side], PITCH, CENTRES[side])
