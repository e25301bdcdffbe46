"""A thing on its spot, with whatever has been added to it. Until it is owned it is an outline."""

from collections.abc import Collection
from itertools import cycle

from piggy_bank.family.things import THINGS
from piggy_bank.scenes.farm.plan import SPOTS, Gait
from piggy_bank.speech import farm
from piggy_bank.stage.layout import box
from piggy_bank.stage.motion import bounce, squash, swing
from piggy_bank.stage.pictures import Svg, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, in_turn, together
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.farm.things import chalked

ART_SIDE = 200


class Resident(Sprite):
    def __init__(self, cues: Cues, thing: str, owned: Collection[str]) -> None:
        self.cues, self._thing, self._spot = cues, thing, SPOTS[thing]
        super().__init__(at=self._spot.at)
        side = ART_SIDE * self._spot.size + 16
        self.rect = box(self.at, side, side)
        self._body = self.add(Sprite())
        self.show(owned)

    def show(self, owned: Collection[str]) -> None:
        thing, size = self._thing, self._spot.size
        added = [one for one in owned if THINGS[one].adds_to == thing]
        self._owned, self._names = thing in owned, cycle((thing, *added))
        itself = Svg(f"things/{thing}", size, None if self._owned else chalked)
        self._body.alpha = 1 if self._owned else 0.55
        self._body.picture = stack(itself, *(Svg(f"things/{one}-on", size) for one in added))

    def answer(self) -> None:
        """Each tap names the next of its parts."""
        name = farm.NAME_OF[next(self._names)]
        if self._owned:
            self.cues.tell(name)
            self.frolic()
        else:
            self.cues.tell(name, farm.FROM_THE_STALL)
            self.cues.start(squash(self._body, 0.06))

    def frolic(self) -> None:
        self.cues.sound(self._spot.sound)
        self.move()

    def move(self) -> None:
        self.cues.start(self._motion() if self.cues.lively else squash(self._body, 0.06))

    def _motion(self) -> Script:
        body = self._body
        match self._spot.gait:
            case Gait.HOPS:
                return in_turn(bounce(body, 26, 0.35), bounce(body, 14, 0.28), squash(body))
            case Gait.SWAYS:
                return together(swing(body, 1.1, swings=5, angle=12), squash(body, 0.1))
            case Gait.ROLLS:
                return swing(body, 1.6, swings=3, x=30)
            case Gait.FLOATS:
                return swing(body, 2, swings=3, x=18, y=-16, angle=14)
