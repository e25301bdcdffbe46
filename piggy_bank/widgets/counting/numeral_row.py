"""Numerals in order, to answer on."""

from collections.abc import Callable

from piggy_bank.stage.layout import box, middle, row
from piggy_bank.stage.motion import appear
from piggy_bank.stage.pictures import Picture, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.widgets import palette
from piggy_bank.widgets.controls.button import Button, tile
from piggy_bank.widgets.cues import Cues

Y, HEIGHT = 662, 100
WIDEST, WHOLE = 160, 1264
"""Of one numeral's place, and of the row."""


def numeral_tile(number: int, width: float) -> Picture:
    numeral = Text(str(number), 84, palette.PLUM, width=width - 20)
    return stack(tile(width - 4, HEIGHT - 4, radius=20), (numeral, 0, -4))


class NumeralRow(Sprite):
    def __init__(
        self, cues: Cues, numerals: range, look: Callable[[int, float], Picture] = numeral_tile
    ) -> None:
        super().__init__()
        pitch = min(WIDEST, WHOLE / len(numerals))
        self.buttons: dict[int, Button] = {}
        for number, at in zip(numerals, row(len(numerals), pitch, middle(Y)), strict=True):
            picture, rect = look(number, pitch - 4), box(at, pitch - 4, HEIGHT)
            self.buttons[number] = button = Button(cues, f"answer-{number}", picture, rect)
            button.number = number
            cues.start(appear(self.add(button.sprite)))
