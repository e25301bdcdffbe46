"""The pieces that a bank bursts into. Its head lands laughing."""

from piggy_bank.stage.motion import animate, appear, bounce, slowing, tween, vanish
from piggy_bank.stage.pictures import Picture, Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, in_turn, together, wait
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.table.slots import SIZE

POP = Svg("bank/pop", 0.8)
SHARDS = tuple(Svg(f"bank/shard-{index}", SIZE) for index in range(6))
FALLS = (10, 215, 14), (70, 44, 0), (50, 16, 9), (-40, 16, -8), (-60, 70, -16), (-50, 190, -14)
"""Where each comes to lie on the table, and at what angle."""
HEAD = 1
"""Which shard."""


class Wreck(Sprite):
    def __init__(self, cues: Cues, face: Picture) -> None:
        super().__init__()
        self.cues = cues
        self._shards = [self.add(Sprite(shard)) for shard in SHARDS]
        self._shards[HEAD].add(Sprite(face))

    def scatter(self) -> Script:
        for shard, fall in zip(self._shards, FALLS, strict=True):
            self.cues.start(self._tumble(shard, *fall))
        pop = self.add(Sprite(POP))
        self.cues.start(in_turn(appear(pop, 0.2), wait(0.2), vanish(pop)))
        return wait(0.95)

    def come_together(self) -> Script:
        yield from together(*(tween(shard, 0.4, x=0, y=0, angle=0) for shard in self._shards))
        self.remove()

    def _tumble(self, shard: Sprite, x: float, y: float, angle: float) -> Script:
        """Thrown up, it falls to the table and bounces once."""
        lift = (60 + y * 0.7) * self.cues.lively
        falling = animate(shard, 0.65, y=lambda t: y * t * t - lift * 2 * t * (1 - t))
        yield from together(falling, tween(shard, 0.65, slowing, x=x, angle=angle))
        yield from bounce(shard, 14 * self.cues.lively, 0.22, y)
