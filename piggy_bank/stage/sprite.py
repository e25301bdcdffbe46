"""The tree of things on stage."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

from piggy_bank.stage.pictures import Picture
from piggy_bank.stage.viewport import Point

S = TypeVar("S", bound="Sprite")


class Sprite:
    """A picture and its children, which move, grow and fade with it (but do not turn)."""

    parent: "Sprite | None" = None
    changed = True
    """Set by any change here or below, so that a still screen costs nothing to check."""
    width = height = 1.0
    """Squash and stretch, on top of `scale`."""
    angle = 0.0
    """Degrees, clockwise."""
    alpha = 1.0

    def __init__(self, picture: Picture | None = None, at: Point = (0, 0), scale: float = 1):
        self.picture = picture
        self.x, self.y = at
        self.scale = scale
        self.children: list[Sprite] = []
        self.movers: dict[str, object] = {}
        """The motion that now has charge of each attribute."""

    def __setattr__(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)
        self._touch()

    @property
    def at(self) -> Point:
        return self.x, self.y

    def add(self, child: S) -> S:
        """Put `child` in front of the others."""
        child.remove()
        self.children.append(child)
        child.parent = self
        return child

    def adopt(self, child: S) -> S:
        """Add a child from elsewhere in the tree, without its seeming to move."""
        child.x, child.y = self.to_local(child.on_stage)
        child.scale = child.scale_on_stage / self.scale_on_stage
        return self.add(child)

    def remove(self) -> None:
        if self.parent:
            self.parent.children.remove(self)
            self._touch()
            self.parent = None

    def clear(self) -> None:
        for child in self.children.copy():
            child.remove()

    @property
    def on_stage(self) -> Point:
        return self.to_stage((0, 0))

    @property
    def scale_on_stage(self) -> float:
        return self.scale * (self.parent.scale_on_stage if self.parent else 1)

    def to_stage(self, point: Point) -> Point:
        point = self.x + point[0] * self.scale, self.y + point[1] * self.scale
        return self.parent.to_stage(point) if self.parent else point

    def to_local(self, point: Point) -> Point:
        (x, y), scale = self.on_stage, self.scale_on_stage
        return (point[0] - x) / scale, (point[1] - y) / scale

    def descendants(self) -> Iterator["Sprite"]:
        yield self
        for child in self.children:
            yield from child.descendants()

    def _touch(self) -> None:
        root = self
        while root.parent:
            root = root.parent
        object.__setattr__(root, "changed", True)

    def settle(self) -> bool:
        """Whether anything in this tree has changed since it was last asked."""
        changed = self.changed
        object.__setattr__(self, "changed", False)
        return changed


class Placed(NamedTuple):
    """A picture as it is to be drawn, in stage units."""

    picture: Picture
    x: float
    y: float
    width: float
    height: float
    angle: float
    alpha: float


def placements(roots: Iterable[Sprite]) -> list[Placed]:
    """Every picture in these trees that can be seen, back to front."""
    return [*cast_of(roots).values()]


def cast_of(roots: Iterable[Sprite]) -> dict[Sprite, Placed]:
    placed: dict[Sprite, Placed] = {}

    def place(one: Sprite, x: float, y: float, width: float, height: float, alpha: float) -> None:
        alpha *= one.alpha
        if alpha <= 0:
            return
        x, y = x + one.x * width, y + one.y * height
        width, height = width * one.scale * one.width, height * one.scale * one.height
        if one.picture:
            placed[one] = Placed(one.picture, x, y, width, height, one.angle, min(1, alpha))
        for child in one.children:
            place(child, x, y, width, height, alpha)

    for root in roots:
        place(root, 0, 0, 1, 1, 1)
    return placed
