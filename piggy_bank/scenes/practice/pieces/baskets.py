"""Penny and Otis in the orchard, each behind a basket."""

from piggy_bank.pigs.characters import Pig
from piggy_bank.stage.layout import box
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.widgets.characters.figure import Figure
from piggy_bank.widgets.controls.button import Tappable
from piggy_bank.widgets.counting.frame import Frame
from piggy_bank.widgets.cues import Cues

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

    def dim(self) -> None:
        """Only what is in it: through a faint basket the pig's legs would show."""
        for thing in self.basket.children:
            thing.alpha = 0.55


def two_pigs(cues: Cues, props: Sprite, prefix: str) -> list[PigWithBasket]:
    return [PigWithBasket(cues, props, f"{prefix}-{name}", side) for side, name in enumerate(SIDES)]
