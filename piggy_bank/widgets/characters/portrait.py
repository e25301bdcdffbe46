"""A living face: it blinks, glances, and shows how it feels in its own manner."""

from enum import Enum

from piggy_bank.family.things import Outfit
from piggy_bank.pigs.characters import Pig
from piggy_bank.stage.motion import bounce, squash, swing
from piggy_bank.stage.pictures import Picture, Svg, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, in_turn, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.cues import Cues

HOST = "host"
"""The pig of the title and of practice, who never plays."""


class Mood(Enum):
    """Eyes and mouth."""

    CONTENT = "open", "smile"
    HAPPY = "happy", "laugh"
    THINKING = "up", "hmm"
    WORRIED = "worried", "worried"
    SURPRISED = "wide", "oh"
    LOOKING_LEFT = "left", "smile"
    LOOKING_RIGHT = "right", "smile"
    LOOKING_DOWN = "down", "smile"
    ASLEEP = "shut", "smile"


def likeness(
    who: str,
    size: float,
    wearing: Outfit = (),
    mood: Mood = Mood.CONTENT,
    blinking: bool = False,
    on_a_body: bool = False,
) -> Picture:
    eyes, mouth = mood.value
    parts = (
        f"bodies/{who}-head" if on_a_body else f"characters/{who}",
        f"faces/eyes-{'shut' if blinking else eyes}",
        f"faces/mouth-{mouth}",
    )
    worn = tuple(f"prizes/{thing}" for thing in wearing)
    return stack(*(Svg(part, size) for part in parts + worn))


class Portrait(Sprite):
    def __init__(
        self,
        cues: Cues,
        who: str,
        at: Point,
        size: float,
        wearing: Outfit = (),
        on_a_body: bool = False,
    ):
        super().__init__(at=at)
        self._on_a_body = on_a_body
        self.cues, self.who, self.size, self.wearing = cues, who, size, wearing
        self.head = self.add(Sprite())
        self.feel(Mood.CONTENT)
        cues.start(self._blink())

    def feel(self, mood: Mood, blinking: bool = False) -> None:
        self.mood = mood
        self.head.picture = likeness(
            self.who, self.size, self.wearing, mood, blinking, self._on_a_body
        )

    def wear(self, outfit: Outfit) -> None:
        self.wearing = outfit
        self.feel(self.mood)

    def look_at(self, point: Point) -> None:
        across = point[0] - self.on_stage[0]
        sideways = Mood.LOOKING_LEFT if across < 0 else Mood.LOOKING_RIGHT
        self.feel(sideways if abs(across) > 150 else Mood.LOOKING_DOWN)

    def nod(self) -> None:
        self.cues.flourish(in_turn(bounce(self.head, 18, 0.28), squash(self.head, 0.08)))

    def cheer(self) -> None:
        """Otis chuckles, Hazel wags her head, and everyone else jumps for joy."""
        self.feel(Mood.HAPPY)
        if self.who == Pig.STEADY:
            self.cues.flourish(swing(self.head, 0.9, swings=7, y=-12))
        elif self.who == Pig.CLEVER:
            self.cues.flourish(swing(self.head, 0.9, swings=4, angle=14))
        else:
            jumps = (bounce(self.head, height, 0.3) for height in (30, 18))
            self.cues.flourish(in_turn(*jumps, squash(self.head, 0.08)))

    def oink(self) -> None:
        self.cues.sound(f"oink-{self.who}")

    def _blink(self) -> Script:
        while True:
            yield from wait(self.cues.rng.uniform(3, 7))
            self.feel(self.mood, blinking=self.mood is not Mood.HAPPY)
            yield from wait(0.13)
            self.feel(self.mood)
