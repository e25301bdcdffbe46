"""Surfaces at their places in the window, and repainting only where those have changed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pygame import Rect, Surface

SLICE_PIXELS = 120_000


class Stamp(NamedTuple):
    surface: Surface
    x: int
    y: int
    alpha: int = 255
    rows: range | None = None
    """Of the surface, if not all."""
    solid: tuple[int, ...] | None = None
    """A part of the window where nothing before this stamp can be seen."""

    @property
    def rect(self) -> Rect:
        return Rect(
            self.x, self.y, self.surface.width, len(self.rows or range(self.surface.height))
        )


def repaint(window: Surface, areas: list[Rect], stamps: list[Stamp]) -> None:
    rects = [stamp.rect for stamp in stamps]
    for part, first in _in_sight(areas, stamps):
        for piece in _sliced(part):
            window.set_clip(piece)
            for index in piece.collidelistall(rects[first:]):
                surface, x, y, alpha, rows, _ = stamps[first + index]
                if surface.get_masks()[3]:  # any alpha makes an opaque copy 100 times slower
                    surface.set_alpha(alpha)
                window.blit(surface, (x, y), rows and (0, rows.start, surface.width, len(rows)))
    window.set_clip(None)


def _in_sight(areas: list[Rect], stamps: list[Stamp]) -> Iterator[tuple[Rect, int]]:
    """`areas` in parts, each with the first stamp that shows there."""
    solids = [(index, Rect(stamp.solid)) for index, stamp in enumerate(stamps) if stamp.solid]
    first, solid = solids[-1] if solids else (0, Rect())
    for area in areas:
        if hidden := area.clip(solid):
            yield hidden, first
            yield from ((part, 0) for part in _around(hidden, area) if part)
        else:
            yield area, 0


def _around(hole: Rect, area: Rect) -> tuple[Rect, ...]:
    return (
        Rect(area.left, area.top, area.w, hole.top - area.top),
        Rect(area.left, hole.top, hole.left - area.left, hole.h),
        Rect(hole.right, hole.top, area.right - hole.right, hole.h),
        Rect(area.left, hole.bottom, area.w, area.bottom - hole.bottom),
    )


def differences(before: list[Stamp], now: list[Stamp]) -> set[Stamp]:
    """The stamps that have come, gone, or changed their place in the order."""
    kept = set(before) & set(now)
    old_order, new_order = ([one for one in each if one in kept] for each in (before, now))
    reordered = {new for old, new in zip(old_order, new_order, strict=False) if old != new}
    return set(before) ^ set(now) | reordered


def _sliced(area: Rect) -> list[Rect]:
    """Small enough to stay in the processor's cache while one layer after another is drawn."""
    rows = max(1, SLICE_PIXELS // area.w)
    return [area.clip(area.x, top, area.w, rows) for top in range(area.top, area.bottom, rows)]


def merged(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover `rects` and do not overlap."""
    areas: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(areas)) >= 0:
            rect = rect.union(areas.pop(index))
        areas.append(rect)
    return areas
