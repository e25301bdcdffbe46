"""A hundred sums, each marked as mastered, learning or not met."""

from piggy_bank.practice import mastery
from piggy_bank.practice.problem import span
from piggy_bank.practice.progress import Progress
from piggy_bank.rules.sums import Sum
from piggy_bank.scenes.grown_ups.page import TINT, label
from piggy_bank.scenes.grown_ups.report.topic import MARKS
from piggy_bank.stage.pictures import Panel, Picture, stack

NUMBERS = span(1, 10)
CELL_WIDTH, CELL_HEIGHT = 44, 34

Layer = tuple[Picture, float, float]


def fact_grid(progress: Progress, taking: bool) -> Picture:
    """Drawn from its top left corner. A row is the start, and a column what is added or taken."""
    # Stripes lead the eye along a row.
    stripe = Panel(11 * CELL_WIDTH, CELL_HEIGHT, 8, TINT)
    layers = [_in_cell(stripe, start, 5) for start in NUMBERS[::2]]
    layers.append(_in_cell(label("−" if taking else "+", size=30), 0, 0))
    for start in NUMBERS:
        numeral = label(str(start), size=22)
        layers += _in_cell(numeral, start, 0), _in_cell(numeral, 0, start)
        for fact in (Sum(start, -size if taking else size) for size in NUMBERS):
            if fact.after >= 0:
                mark = MARKS[mastery.of_fact(progress, str(fact))]
                layers.append(_in_cell(mark, start, fact.size))
    return stack(*layers)


def _in_cell(picture: Picture, line: int, column: int) -> Layer:
    return picture, (column + 0.5) * CELL_WIDTH, (line + 0.5) * CELL_HEIGHT
