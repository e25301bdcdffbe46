"""Draws sprites, repainting only the parts of the window that differ from the last frame."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect, Surface, Vector2, transform

from piggy_bank.stage.painter import Image
from piggy_bank.stage.pictures import Picture, Veil
from piggy_bank.stage.sprite import Placed, Sprite, placements
from piggy_bank.stage.studio import Studio

SCALE_STEPS = 200


class Pose(NamedTuple):
    """A picture stretched and turned. Rounded, so that one at rest is transformed only once."""

    picture: Picture
    width: int
    height: int
    angle: int


class Stamp(NamedTuple):
    surface: Surface
    x: int
    y: int
    alpha: int

    @property
    def rect(self) -> Rect:
        return Rect((self.x, self.y), self.surface.size)


class Renderer:
    def __init__(self, studio: Studio) -> None:
        self.studio = studio
        self.viewport = studio.painter.viewport
        self._stamps: list[Stamp] = []
        self._poses: dict[Pose, Image] = {}
        self._last_poses: dict[Pose, Image] = {}
        self._revealed = 0

    def start_over(self) -> None:
        """Treat all that the window shows as out of date."""
        self._revealed = 0

    def draw(self, roots: Iterable[Sprite], window: Surface, share: float = 1) -> list[Rect]:
        """Bring the left `share` of the window up to date, and give the parts repainted."""
        before, self._stamps = self._stamps, []
        self._last_poses, self._poses = self._poses, {}
        for placed in placements(roots):
            self._stamp(placed)
        shown = Rect(0, 0, round(window.width * share), window.height)
        stale = [stamp.rect for stamp in _differences(before, self._stamps)]
        stale.append(Rect(self._revealed, 0, max(0, shown.w - self._revealed), shown.h))
        self._revealed = shown.w
        areas = _merged(rect.clip(shown) for rect in stale)
        rects = [stamp.rect for stamp in self._stamps]
        for area in areas:
            window.set_clip(area)
            for index in area.collidelistall(rects):
                surface, x, y, alpha = self._stamps[index]
                if surface.get_masks()[3]:  # any alpha makes an opaque copy 100 times slower
                    surface.set_alpha(alpha)
                window.blit(surface, (x, y))
        window.set_clip(None)
        return areas

    def _stamp(self, placed: Placed) -> None:
        picture, x, y, width, height, angle, alpha = placed
        if isinstance(picture, Veil):
            strip = self.studio.image(picture).surface
            tops = range(0, self.viewport.size[1], strip.height)
            self._stamps += (Stamp(strip, 0, top, 255) for top in tops)
            return
        pose = Pose(picture, round(width * SCALE_STEPS), round(height * SCALE_STEPS), round(angle))
        image = self._poses.get(pose) or self._last_poses.get(pose) or self._posed(pose)
        self._poses[pose] = image
        scale, visible = self.viewport.scale, self.viewport.visible
        left, top = (x - visible.x) * scale + image.left, (y - visible.y) * scale + image.top
        self._stamps.append(Stamp(image.surface, round(left), round(top), round(255 * alpha)))

    def _posed(self, pose: Pose) -> Image:
        surface, left, top = image = self.studio.image(pose.picture)
        if (pose.width, pose.height, pose.angle) == (SCALE_STEPS, SCALE_STEPS, 0):
            return image
        width, height = max(0, pose.width) / SCALE_STEPS, max(0, pose.height) / SCALE_STEPS
        centre = Vector2((left + surface.width / 2) * width, (top + surface.height / 2) * height)
        if pose.angle:  # before shrinking, which then hides the blur of turning
            surface = transform.rotozoom(surface, -pose.angle, 1)
            centre.rotate_ip(pose.angle)
        if (width, height) != (1, 1):
            size = max(1, round(surface.width * width)), max(1, round(surface.height * height))
            surface = transform.smoothscale(surface, size)
        return Image(surface, centre.x - surface.width / 2, centre.y - surface.height / 2)


def _differences(before: list[Stamp], now: list[Stamp]) -> set[Stamp]:
    """The stamps that have come, gone, or changed their place in the order."""
    kept = set(before) & set(now)
    old_order, new_order = ([one for one in each if one in kept] for each in (before, now))
    reordered = {new for old, new in zip(old_order, new_order, strict=False) if old != new}
    return set(before) ^ set(now) | reordered


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover `rects` and do not overlap."""
    areas: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(areas)) >= 0:
            rect = rect.union(areas.pop(index))
        areas.append(rect)
    return areas
