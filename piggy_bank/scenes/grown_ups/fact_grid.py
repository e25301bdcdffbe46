"""The sums from 1 + 1 to 10 + 10, each marked by shape as well as colour, and a key."""

from collections.abc import Callable

from piggy_bank.practice.levels import span
from piggy_bank.practice.progress import Mastery, Progress
from piggy_bank.practice.wording import N_
from piggy_bank.scenes.grown_ups.page import TINT, body, label
from piggy_bank.stage.pictures import Panel, Picture, stack
from piggy_bank.widgets import palette

NUMBERS = span(1, 10)
CELL_WIDTH, CELL_HEIGHT = 38, 27
MARKS = {
    Mastery.KNOWN: Panel(19, 19, 4, palette.GREEN, palette.PLUM, 2),
    Mastery.LEARNING: Panel(16, 16, 8, palette.WHITE, palette.ORANGE, 4),
    Mastery.NOT_MET: Panel(5, 5, 2.5, "#7d6676"),
}
KEY = {
    # Translators: the key to a grid of sums.
    Mastery.KNOWN: (N_("Known"), 12),
    Mastery.LEARNING: (N_("Learning"), 136),
    Mastery.NOT_MET: (N_("Not yet met"), 282),
}
"""Each mark's meaning, and how far along the key it stands."""

Layer = tuple[Picture, float, float]


def fact_grid(progress: Progress, gettext: Callable[[str], str]) -> Picture:
    """Drawn from its top left corner. A row is the start, and a column what is added."""
    # Stripes lead the eye along a row.
    stripe = Panel(11 * CELL_WIDTH, CELL_HEIGHT, 8, TINT)
    layers = [_in_cell(stripe, row, 5) for row in NUMBERS[::2]]
    layers.append(_in_cell(label("+"), 0, 0))
    for number in NUMBERS:
        numeral = label(str(number), size=20)
        layers += _in_cell(numeral, number, 0), _in_cell(numeral, 0, number)
        layers += (_in_cell(MARKS[progress.fact(number, n)], number, n) for n in NUMBERS)
    y = 11 * CELL_HEIGHT + 20
    for mastery, (meaning, x) in KEY.items():
        layers += (MARKS[mastery], x, y), (body(gettext(meaning), 124, size=20), x + 16, y)
    return stack(*layers)


def _in_cell(picture: Picture, row: int, column: int) -> Layer:
    return picture, (column + 0.5) * CELL_WIDTH, (row + 0.5) * CELL_HEIGHT
