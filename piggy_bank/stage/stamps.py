"""Surfaces at their places in the window, and repainting only where those have changed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pygame import Rect, Surface

SLICE_PIXELS = 120_000


class Flat(NamedTuple):
    """A part of the window that is all of one colour, once a stamp has been drawn."""

    rect: tuple[int, int, int, int]
    colour: str


class Stamp(NamedTuple):
    surface: Surface
    x: int
    y: int
    alpha: int = 255
    rows: range | None = None
    """Of the surface, if not all."""
    flat: Flat | None = None

    @property
    def rect(self) -> Rect:
        return Rect(
            self.x, self.y, self.surface.width, len(self.rows or range(self.surface.height))
        )


def repaint(window: Surface, areas: list[Rect], stamps: list[Stamp]) -> None:
    rects = [stamp.rect for stamp in stamps]
    flats = [(index + 1, stamp.flat) for index, stamp in enumerate(stamps) if stamp.flat]
    for part, colour, first in _in_sight(areas, flats):
        for piece in _sliced(part):
            window.set_clip(piece)
            if colour:
                window.fill(colour)
            for index in piece.collidelistall(rects[first:]):
                surface, x, y, alpha, rows, _ = stamps[first + index]
                if surface.get_masks()[3]:  # any alpha makes an opaque copy 100 times slower
                    surface.set_alpha(alpha)
                window.blit(surface, (x, y), rows and (0, rows.start, surface.width, len(rows)))
    window.set_clip(None)


def _in_sight(
    areas: list[Rect], flats: list[tuple[int, Flat]]
) -> Iterator[tuple[Rect, str | None, int]]:
    """`areas` in parts, each with any colour that hides what is under it, and the next stamp."""
    for first, flat in reversed(flats):
        around: list[Rect] = []
        for area in areas:
            if hidden := area.clip(flat.rect):
                yield hidden, flat.colour, first
            around += _around(hidden, area) if hidden else [area]
        areas = around
    yield from ((area, None, 0) for area in areas)


def _around(hole: Rect, area: Rect) -> list[Rect]:
    sides = (
        Rect(area.left, area.top, area.w, hole.top - area.top),
        Rect(area.left, hole.top, hole.left - area.left, hole.h),
        Rect(hole.right, hole.top, area.right - hole.right, hole.h),
        Rect(area.left, hole.bottom, area.w, area.bottom - hole.bottom),
    )
    return [side for side in sides if side]


def differences(before: list[Stamp], now: list[Stamp]) -> set[Stamp]:
    """The stamps that have come, gone, or changed their place in the order.

    They are counted, for one may be drawn twice.
    """
    changed = {stamp for stamp, _ in Counter(before).items() ^ Counter(now).items()}
    old_order, new_order = ([one for one in each if one not in changed] for each in (before, now))
    return changed | {new for old, new in zip(old_order, new_order, strict=True) if old != new}


def _sliced(area: Rect) -> list[Rect]:
    """Small enough to stay in the processor's cache while one layer after another is drawn."""
    rows = max(1, SLICE_PIXELS // area.w)
    return [area.clip(area.x, top, area.w, rows) for top in range(area.top, area.bottom, rows)]


def merged(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover `rects` and little else, and do not overlap."""
    areas: list[Rect] = []
    waiting = sorted(_joined(rects), key=_pixels)
    while waiting:
        rect = waiting.pop()
        if (index := rect.collidelist(areas)) < 0:
            areas.append(rect)
        else:
            waiting += _around(rect.clip(areas[index]), rect)
    return areas


def _joined(rects: Iterable[Rect]) -> list[Rect]:
    """Two become one where that is no more to repaint, as when a sprite has moved a little."""
    joined: list[Rect] = []
    for rect in filter(None, rects):
        for index in reversed(rect.collidelistall(joined)):
            if _pixels(rect.union(joined[index])) <= _pixels(rect) + _pixels(joined[index]):
                rect = rect.union(joined.pop(index))
        joined.append(rect)
    return joined


def _pixels(rect: Rect) -> int:
    return rect.w * rect.h
