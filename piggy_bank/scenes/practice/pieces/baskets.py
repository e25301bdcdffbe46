"""Penny and Otis in the orchard, each behind a basket."""

from piggy_bank.pigs.characters import Pig
from piggy_bank.stage.layout import box
from piggy_bank.stage.motion import fly, squash
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, staggered
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.characters.figure import Figure
from piggy_bank.widgets.characters.portrait import Mood
from piggy_bank.widgets.controls.button import Tappable
from piggy_bank.widgets.counting.frame import Frame
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.effects.sparkles import sparkle

APPLE, PITCH = Svg("places/orchard/apple"), (58, 58)
PIGS, PLACES = (Pig.GENTLE, Pig.STEADY), (400, 740)
SIDES = "left", "right"


class PigWithBasket(Tappable):
    """A tap on the pig or on its basket is the same."""

    def __init__(self, cues: Cues, props: Sprite, name: str, side: int) -> None:
        x = PLACES[side]
        self.pig = props.add(Figure(cues, PIGS[side], (x, 372), 0.66))
        self.basket = props.add(Frame(cues, (x, 484), PITCH, Svg("places/orchard/basket")))
        super().__init__(cues, name, self.basket, box((x, 375), 330, 400))

    def feast(self) -> Script:
        """It eats what is in its basket, which never takes long."""
        mouth = self.basket.to_local(self.pig.portrait.to_stage((0, 30)))
        bites = [self._eat(apple, mouth) for apple in reversed(self.basket.things)]
        yield from staggered(min(0.3, 1 / max(1, len(bites))), bites)
        self.pig.portrait.feel(Mood.HAPPY)
        sparkle(self.cues, self.pig.face_at, 110, "heart")

    def _eat(self, apple: Sprite, mouth: Point) -> Script:
        self.pig.portrait.feel(Mood.SURPRISED)
        yield from fly(apple, mouth, 0.3, 50 * self.cues.lively, scale=0.5)
        apple.remove()
        self.cues.sound("crunch")
        self.cues.flourish(squash(self.pig.portrait.head, 0.08))

    def dim(self) -> None:
        """Only what is in it: through a faint basket the pig's legs would show."""
        for thing in self.basket.children:
            thing.alpha = 0.55


def two_pigs(cues: Cues, props: Sprite, prefix: str) -> list[PigWithBasket]:
    return [PigWithBasket(cues, props, f"{prefix}-{name}", side) for side, name in enumerate(SIDES)]
