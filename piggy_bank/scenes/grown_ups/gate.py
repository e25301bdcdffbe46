"""The gate: numbers written as words, to be tapped in order. Nothing here is ever spoken."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random

from piggy_bank.practice.wording import N_
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.screen import CORNER, Screen
from piggy_bank.stage.layout import CENTRE, box, grid, middle, row
from piggy_bank.stage.pictures import Panel, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.controls.button import SMALLEST, sheet, tile

WORDS = {
    1: N_("one"),
    2: N_("two"),
    3: N_("three"),
    4: N_("four"),
    5: N_("five"),
    6: N_("six"),
    7: N_("seven"),
    8: N_("eight"),
    9: N_("nine"),
    10: N_("ten"),
    11: N_("eleven"),
    12: N_("twelve"),
}
LENGTH = 5
KEY_SIDE, KEY_PITCH, KEYS_A_ROW = 112, 132, 6


def new_code(rng: Random) -> list[int]:
    """No number follows its neighbour, so that counting along the keys never opens the gate."""
    while True:
        code = rng.sample([*WORDS], LENGTH)
        if all(abs(first - second) > 1 for first, second in pairwise(code)):
            return code


class Gate(Screen):
    name = "gate"

    def __init__(self, context: Context, then: Callable[[], None]) -> None:
        super().__init__(context)
        self._then, self._code, self._tapped = then, new_code(context.cosmetic_rng), 0
        self.content.add(Sprite(sheet(960, 610), middle(360)))
        self._write(N_("For grown-ups"), 46, palette.PLUM, middle(122))
        self._write(N_("Tap these numbers in order:"), 30, palette.PLUM, middle(184))
        self._dots = []
        for number, (x, _) in zip(self._code, row(LENGTH, 172, CENTRE), strict=True):
            self._write(WORDS[number], 44, palette.BLUE, (x, 262), width=156)
            self._dots.append(self.content.add(Sprite(_dot(palette.WHITE), (x, 320))))
        places = grid(len(WORDS), KEYS_A_ROW, (KEY_PITCH, KEY_PITCH), middle(494))
        for number, at in zip(WORDS, places, strict=True):
            key = stack(tile(KEY_SIDE, KEY_SIDE), (Text(str(number), 62, palette.PLUM), 0, -4))
            rect = box(at, KEY_SIDE, KEY_SIDE)
            self.add_button(f"key-{number}", key, rect, partial(self._tap, number))
        self.add_round_button("go", "home", (CORNER, CORNER), SMALLEST, self.go.title)

    def escape(self) -> None:
        self.go.title()

    def tap_elsewhere(self, point: Point | None) -> None:
        """A tap beside the keys is wrong too, which leaves a drumming hand next to no chance."""
        self.go.title()

    def _write(self, message: str, size: int, colour: str, at: Point, width: int = 860) -> None:
        self.content.add(Sprite(Text(self.context.gettext(message), size, colour, width=width), at))

    def _tap(self, number: int) -> None:
        if number != self._code[self._tapped]:
            self.go.title()
            return
        self._dots[self._tapped].picture = _dot(palette.PLUM)
        self._tapped += 1
        if self._tapped == LENGTH:
            self._then()


def _dot(fill: str) -> Panel:
    return Panel(24, 24, 12, fill, palette.PLUM)
