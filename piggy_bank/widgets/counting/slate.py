"""The slate that slides in at the right, with frames of ten to work things out on."""

from math import ceil

from piggy_bank.stage.motion import fly, slowing, tween
from piggy_bank.stage.pictures import Panel, Picture, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.cues import Cues

AT, EASEL = (1090, 360), Svg("practice/slate")
TOP, BOTTOM, WIDTH = -181, 153, 310
"""Of its dark face."""
LINE_HEIGHT, LARGEST_PITCH, FRAME_GAP = 54, 60, 10
COIN_SIDE = 52


class Slate(Sprite):
    def __init__(self, cues: Cues, slots: int, rows: int, lines: int) -> None:
        """`rows` of five in all, of which the first hold `slots`, under `lines` of writing."""
        super().__init__(at=AT)
        self.cues, self._lines = cues, lines
        self._written: list[str] = []
        top, gaps = TOP + LINE_HEIGHT * lines + 8, FRAME_GAP * ((rows - 1) // 2)
        self.pitch = min(LARGEST_PITCH, (BOTTOM - top - gaps - 6) / rows)
        self._first_row = (top + BOTTOM - gaps - self.pitch * (rows - 1)) / 2
        self.coin_size = (self.pitch - 6) / COIN_SIDE
        self.picture = stack(EASEL, *self._frames(slots))
        self._writing = self.add(Sprite())

    def place(self, index: int) -> Point:
        row, column = divmod(index, 5)
        return (column - 2) * self.pitch, self._first_row + row * self.pitch + row // 2 * FRAME_GAP

    def write(self, text: str) -> None:
        """Earlier lines move up, and off the top."""
        self._written = [*self._written, text][-self._lines :]
        lines = (
            (Text(line, 48, palette.WHITE, width=WIDTH), 0, TOP + LINE_HEIGHT * (index + 0.55))
            for index, line in enumerate(self._written)
        )
        self._writing.picture = stack(*lines)

    def bring(self, thing: Sprite, index: int, seconds: float = 0.4, scale: float = 1) -> Script:
        self.adopt(thing)
        return fly(thing, self.place(index), seconds, 50 * self.cues.lively, scale=scale)

    def arrive(self) -> Script:
        self.x, self.alpha = AT[0] + 140 * self.cues.lively, 0
        return tween(self, 0.25, slowing, x=AT[0], alpha=1)

    def _frames(self, slots: int) -> list[tuple[Picture, float, float]]:
        layers: list[tuple[Picture, float, float]] = []
        for first in range(0, slots, 10):
            rows = ceil(min(10, slots - first) / 5)
            frame = Panel(5 * self.pitch + 8, rows * self.pitch + 4, 14, palette.CREAM)
            layers.append((frame, 0, self.place(first)[1] + (rows - 1) * self.pitch / 2))
        slot = Svg("coins/slot", self.coin_size)
        return [*layers, *((slot, *self.place(index)) for index in range(slots))]
