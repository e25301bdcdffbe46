"""Things in rows of five: the one pattern that every quantity has."""

from piggy_bank.stage.layout import grid
from piggy_bank.stage.motion import fly, squash
from piggy_bank.stage.pictures import Picture
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.cues import Cues

FLIGHT_SECONDS = 0.35


class Frame(Sprite):
    def __init__(
        self, cues: Cues, at: Point, pitch: Point, ground: Picture | None = None, slots: int = 10
    ) -> None:
        super().__init__(ground, at)
        self.cues, self.places = cues, grid(slots, 5, pitch)
        self.things: list[Sprite] = []

    def lay(self, picture: Picture, count: int = 1) -> None:
        for _ in range(count):
            self.things.append(self.add(Sprite(picture, self.places[len(self.things)])))

    def receive(
        self, thing: Sprite, sound: str, seconds: float = FLIGHT_SECONDS, arc: float = 70
    ) -> None:
        """It counts as here at once, so that a quick child need not wait for it to land."""
        place = self.places[len(self.things)]
        self.things.append(self.adopt(thing))
        self.cues.start(self._land(thing, place, sound, seconds, arc))

    def give(self) -> Sprite:
        """The last thing, lifted out."""
        return self.cues.air.adopt(self.things.pop())

    def _land(self, thing: Sprite, place: Point, sound: str, seconds: float, arc: float) -> Script:
        yield from fly(thing, place, seconds, arc * self.cues.lively, scale=1)
        self.cues.sound(sound)
        self.cues.flourish(squash(thing, 0.2))
