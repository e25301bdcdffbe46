"""Places on the stage, and rows of them."""

from math import ceil

from pygame import FRect

from piggy_bank.stage.viewport import HEIGHT, WIDTH, Point

MIDDLE = WIDTH / 2
CENTRE = MIDDLE, HEIGHT / 2


def middle(y: float, across: float = 0) -> Point:
    """On the stage's middle line, or this far to the right of it."""
    return MIDDLE + across, y


def offsets(count: int, pitch: float) -> list[float]:
    """Evenly spaced about zero."""
    return [(index - (count - 1) / 2) * pitch for index in range(count)]


def row(count: int, pitch: float, centre: Point = (0, 0)) -> list[Point]:
    return [(centre[0] + across, centre[1]) for across in offsets(count, pitch)]


def grid(count: int, columns: int, pitch: Point, centre: Point = (0, 0)) -> list[Point]:
    """In reading order. A short last row keeps to the left."""
    lines = offsets(ceil(count / columns), pitch[1])
    places = (row(columns, pitch[0], (centre[0], centre[1] + down)) for down in lines)
    return [place for line in places for place in line][:count]


def centred_rows(count: int, most: int, pitch: Point, centre: Point) -> list[Point]:
    """In as few rows of at `most` as will do, as even as may be, and each one centred."""
    lines = offsets(ceil(count / most), pitch[1])
    columns = ceil(count / len(lines))
    return [
        place
        for first, down in zip(range(0, count, columns), lines, strict=True)
        for place in row(min(columns, count - first), pitch[0], (centre[0], centre[1] + down))
    ]


def box(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)
