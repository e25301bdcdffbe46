"""Where a bank's slots lie in its belly: in rows of five, and frames of ten."""

from math import ceil

from piggy_bank.stage.pictures import Panel, Picture, Stack, Svg, stack
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette

SIZE = 0.83
"""Of the bank's art."""
BODY = Svg("bank/body", SIZE)
COLUMN, ROW, FRAME_GAP = 60 * SIZE, 58 * SIZE, 20 * SIZE
BELLY_X, BACK_Y = -15 * SIZE, -184 * SIZE


def slot_place(index: int, slots: int, scale: float = 1) -> Point:
    """A coin that has no slot lies on the pig's back."""
    if index >= slots:
        row, column = divmod(index - slots, 5)
        return BELLY_X + COLUMN * (column - 1.4) * 0.9, BACK_Y - row * ROW * 0.85
    row, column = divmod(index, 5)
    return BELLY_X + COLUMN * scale * (column - 2), _row_y(row, slots) * scale


def with_slots(slots: int, scale: float = 1) -> Stack:
    """`scale` is that of the slots, and not of the pig."""
    rows = ceil(slots / 5)
    layers: list[tuple[Picture, float, float]] = []
    for first in range(0, rows, 2):
        tall = min(2, rows - first)
        frame = Panel(314 * SIZE * scale, ROW * scale * tall + 10, 18, palette.CREAM, palette.PLUM)
        layers.append((frame, BELLY_X, _row_y(first + (tall - 1) / 2, slots) * scale))
    slot = Svg("coins/slot", SIZE * scale)
    return stack(BODY, *layers, *((slot, *slot_place(i, slots, scale)) for i in range(slots)))


def _row_y(row: float, slots: int) -> float:
    """Each ten has a frame of its own, and the frames are centred in the belly."""
    last = ceil(slots / 5) - 1
    return ROW * (row - last / 2) + FRAME_GAP * (row // 2 - last // 2 / 2) + 2
