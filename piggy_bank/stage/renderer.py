"""Draws sprites, repainting only the parts of the window that differ from the last frame."""

from collections.abc import Iterable, Iterator
from math import ceil, hypot, inf, prod
from time import perf_counter

from pygame import Rect, Surface

from piggy_bank.stage.image import Image
from piggy_bank.stage.painter import STRIP, rim_of
from piggy_bank.stage.pictures import Backdrop, Sheet, Veil
from piggy_bank.stage.poser import Poser
from piggy_bank.stage.sprite import Placed, Sprite, cast_of
from piggy_bank.stage.stamps import Flat, Stamp, differences, merged, repaint
from piggy_bank.stage.studio import Studio

PAINTING_SECONDS = 0.0025
"""The most that a frame in a hurry spends on new pictures."""
POSING_SECONDS = 0.0035
"""This far into a frame in a hurry, painting included, poses begin to wait for the next."""
MOST_SECONDS_BEHIND = 0.25
MUCH = 0.2
"""Of the window."""
Still = Backdrop | Veil | Sheet
"""These fill most of the window, and are never stretched or turned."""


class Renderer:
    def __init__(self, studio: Studio) -> None:
        self.studio = studio
        self.viewport = studio.painter.viewport
        self.behind_since: float | None = None
        """From when the window has been without new pictures that are being painted."""
        self._cast: dict[Sprite, Placed] = {}
        self._stamps: list[Stamp] = []
        self.poser = Poser(studio)
        self._revealed = 0

    def start_over(self) -> None:
        """Treat all that the window shows as out of date."""
        self._revealed, self._cast, self._stamps, self.poser = 0, {}, [], Poser(self.studio)

    def draw(
        self, roots: Iterable[Sprite], window: Surface, share: float, hurried: bool
    ) -> list[Rect]:
        """Bring the left `share` of the window up to date, and give the parts repainted."""
        cast, last_cast = cast_of(roots), self._cast
        deadline = perf_counter() + POSING_SECONDS
        self._cast = self._paintable(cast, share, hurried)
        if not self._cast:
            return []
        if self._has_changed_much(last_cast):
            deadline = 0  # repainting it all is work enough
        before, self._stamps = self._stamps, [*self._stamped(share, deadline if hurried else inf)]
        if self.behind_since is None:
            parts = self.studio.parts
            self.studio.tidy({part for one in self._cast.values() for part in parts(one.picture)})
        shown = Rect(0, 0, round(window.width * share), window.height)
        stale = [stamp.rect for stamp in differences(before, self._stamps)]
        stale.append(Rect(self._revealed, 0, max(0, shown.w - self._revealed), shown.h))
        self._revealed = shown.w
        areas = merged(rect.clip(shown) for rect in stale)
        repaint(window, areas, self._stamps)
        return areas

    def _paintable(
        self, cast: dict[Sprite, Placed], share: float, hurried: bool
    ) -> dict[Sprite, Placed]:
        """Rather than stop what is moving, put off all comings and goings until all are painted."""
        pictures = [placed.picture for placed in cast.values()]
        steps = self.studio.order(pictures, share)
        if share < 1:
            self.studio.order(pictures)  # to be ready as the wipe uncovers it
        since = self.behind_since or perf_counter()
        may_wait = (
            hurried and (self._cast or share < 1) and perf_counter() - since < MOST_SECONDS_BEHIND
        )
        # Pictures that took several frames to paint are shown in one of their own.
        lengthy = steps and self.behind_since
        if may_wait and (not self.studio.work_on(steps, PAINTING_SECONDS) or lengthy):
            self.behind_since = since
            return {
                sprite: cast.get(sprite, old)._replace(picture=old.picture)
                for sprite, old in self._cast.items()
            }
        for step in steps:
            self.studio.image(step)
        self.behind_since = None
        return cast

    def _has_changed_much(self, last_cast: dict[Sprite, Placed]) -> bool:
        before, now = ({one.picture for one in cast.values()} for cast in (last_cast, self._cast))
        if any(isinstance(picture, Still) for picture in before ^ now):
            return True
        new = (self.studio.image(picture).surface for picture in now - before)
        return sum(prod(surface.size) for surface in new) > MUCH * prod(self.viewport.size)

    def _stamped(self, share: float, deadline: float) -> Iterator[Stamp]:
        movable = {
            sprite: placed
            for sprite, placed in self._cast.items()
            if not isinstance(placed.picture, Still) and self._is_uncovered(placed, share)
        }
        posed = self.poser.strike(movable, deadline)
        for sprite, placed in self._cast.items():
            if sprite in posed:
                yield self._stamp(placed, posed[sprite])
            elif isinstance(placed.picture, Backdrop):
                for band in self.studio.parts(placed.picture, share):
                    yield self._stamp(placed, self.studio.image(band))
            elif isinstance(placed.picture, Veil):
                strip = self.studio.image(placed.picture).surface
                for top in range(0, self.viewport.size[1], strip.height):
                    yield Stamp(strip, 0, top)
            elif isinstance(placed.picture, Sheet):
                yield from self._unfolded(placed, placed.picture)

    def _unfolded(self, placed: Placed, sheet: Sheet) -> Iterator[Stamp]:
        """Its top, its middle as often as it takes, and its bottom."""
        image = self.studio.image(sheet)
        stamp, height = self._stamp(placed, image), round(-2 * image.top)
        folded, middle = height - image.surface.height, max(1, (image.surface.height - STRIP) // 2)
        rim = ceil(rim_of(sheet) * self.viewport.scale) + 2
        inside = stamp.x + rim, stamp.y + rim, image.surface.width - 2 * rim, height - 2 * rim
        flat = Flat(inside, sheet.fill) if placed.alpha == 1 else None
        yield stamp._replace(rows=range(middle))
        for down in range(middle, middle + folded, STRIP):
            yield stamp._replace(y=stamp.y + down, rows=range(middle, middle + STRIP))
        rest = range(middle, image.surface.height)
        yield stamp._replace(y=stamp.y + middle + folded, rows=rest, flat=flat)

    def _is_uncovered(self, placed: Placed, share: float) -> bool:
        """Beyond a wipe's edge nothing is stretched or turned, which spreads that work out."""
        if share == 1:
            return True
        surface, left, top = self.studio.image(placed.picture)
        reach = hypot(max(-left, left + surface.width), max(-top, top + surface.height))
        x = (placed.x - self.viewport.visible.x) * self.viewport.scale
        return (
            x - (reach + 4) * max(placed.width, placed.height) - 2 < share * self.viewport.size[0]
        )

    def _stamp(self, placed: Placed, image: Image) -> Stamp:
        scale, visible = self.viewport.scale, self.viewport.visible
        x, y = (placed.x - visible.x) * scale, (placed.y - visible.y) * scale
        return Stamp(
            image.surface, round(x + image.left), round(y + image.top), round(255 * placed.alpha)
        )
