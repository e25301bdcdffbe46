"""Stretching and turning pictures, which is the dearest part of a frame."""

from collections.abc import Mapping
from time import perf_counter
from typing import NamedTuple

from pygame import SRCALPHA, Rect, Surface, Vector2, transform

from piggy_bank.stage.image import Image
from piggy_bank.stage.pictures import Picture
from piggy_bank.stage.sprite import Placed, Sprite
from piggy_bank.stage.studio import Studio

SCALE_STEPS = 200
SLIGHT_STRETCH, SLIGHT_ANGLE = 0.1, 6
LARGE_PIXELS, STRIP_WIDTH, SLACK = 500_000, 128, 1.06


class Pose(NamedTuple):
    """Rounded, so that a picture at rest is transformed only once."""

    picture: Picture
    width: int
    height: int
    angle: int

    @staticmethod
    def of(placed: Placed) -> "Pose":
        width, height = (
            max(0, round(side * SCALE_STEPS)) for side in (placed.width, placed.height)
        )
        return Pose(placed.picture, width, height, round(placed.angle))

    @property
    def is_slight(self) -> bool:
        stretch = max(abs(side / SCALE_STEPS - 1) for side in (self.width, self.height))
        return stretch <= SLIGHT_STRETCH and abs(self.angle) <= SLIGHT_ANGLE


class Struck(NamedTuple):
    pose: Pose
    image: Image

    @property
    def canvas(self) -> Surface | None:
        """A large picture has one. Its next pose is drawn over it, so no other may share it."""
        return self.image.surface.get_parent()


class Poser:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._struck: dict[Sprite, Struck] = {}
        self.lagging: list[Sprite] = []
        """Those that have moved on in an earlier frame's pose. They are first in the next."""

    def strike(self, cast: Mapping[Sprite, Placed], deadline: float) -> dict[Sprite, Image]:
        """After `deadline` a pose waits if it can, but for the one that has waited longest."""
        first = [sprite for sprite in self.lagging if sprite in cast]
        before, self._struck, self.lagging = self._struck, {}, []
        shared = {one.pose: one for one in before.values() if not one.canvas}
        for sprite in dict.fromkeys((*first, *cast)):
            pose, last = Pose.of(cast[sprite]), before.get(sprite)
            plain = Struck(
                Pose(pose.picture, SCALE_STEPS, SCALE_STEPS, 0), self._studio.image(pose.picture)
            )
            if pose == plain.pose:
                struck = plain
            elif known := (last if last and last.pose == pose else shared.get(pose)):
                struck = known
            elif (
                perf_counter() > deadline
                and sprite not in first[:1]
                and (stand_in := _stand_in(pose, last, plain))
            ):
                struck = stand_in
                self.lagging.append(sprite)
            else:
                struck = Struck(pose, _posed(pose, plain.image, last.canvas if last else None))
                if not struck.canvas:
                    shared[pose] = struck
            self._struck[sprite] = struck
        return {sprite: struck.image for sprite, struck in self._struck.items()}


def _stand_in(pose: Pose, last: Struck | None, plain: Struck) -> Struck | None:
    """What can be shown for a frame in place of `pose`, without a visible jump."""
    if last and last.pose.picture == pose.picture:
        return last
    return plain if pose.is_slight else None


def _posed(pose: Pose, image: Image, canvas: Surface | None) -> Image:
    surface, left, top = image
    width, height = pose.width / SCALE_STEPS, pose.height / SCALE_STEPS
    centre = Vector2((left + surface.width / 2) * width, (top + surface.height / 2) * height)
    if pose.angle:  # before shrinking, which then hides the blur of turning
        surface = transform.rotozoom(surface, -pose.angle, 1)
        centre.rotate_ip(pose.angle)
    if (width, height) != (1, 1):
        size = max(1, round(surface.width * width)), max(1, round(surface.height * height))
        surface = _stretched(surface, size, canvas)
    return Image(surface, centre.x - surface.width / 2, centre.y - surface.height / 2)


def _stretched(surface: Surface, size: tuple[int, int], canvas: Surface | None) -> Surface:
    """A large one goes on its last pose's `canvas`: fresh memory takes longer than the sums do."""
    if surface.width * surface.height < LARGE_PIXELS:
        return transform.smoothscale(surface, size)
    (width, height), room = size, Rect(0, 0, size[0], max(size[1], surface.height))
    if not (canvas and canvas.get_rect().contains(room)):
        canvas = Surface(room.scale_by(SLACK).size, SRCALPHA)
    widened = canvas.subsurface(0, 0, width, surface.height)
    transform.smoothscale(surface, widened.size, widened)
    for left in range(0, width, STRIP_WIDTH):
        strip = widened.subsurface(left, 0, min(STRIP_WIDTH, width - left), surface.height).copy()
        column = canvas.subsurface(left, 0, strip.width, height)
        transform.smoothscale(strip, column.size, column)
    return canvas.subsurface(0, 0, width, height)
