"""What can be tapped, and which of those things the keyboard is on."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from piggy_bank.stage.timeline import Task, until
from piggy_bank.stage.viewport import Point

GO = "go"
"""The id of a screen's one obvious way forward."""


class Target:
    right = False
    """It leads towards the right answer. Only the trace and the third hint may tell."""
    number: int | None = None
    """Typing this taps it."""

    def __init__(self, name: str, rect: FRect, action: Callable[[], None] | None = None) -> None:
        self.name, self.rect = name, rect
        self.action = action
        """A choice has none: the script that offered it acts on it."""

    def attend(self, pointed_at: bool) -> None:
        """The mouse or the keyboard's focus has come to it, or left."""

    def press(self) -> None:
        """Show at once that it has been tapped."""


class Targets:
    """A scene's standing buttons, and the choice that its script is waiting for."""

    def __init__(self) -> None:
        self.buttons: list[Target] = []
        self.choices: Sequence[Target] = ()
        self.first: Target | None = None
        """Where the focus begins on a screen with no way forward but to pick a button."""
        self._chosen: Target | None = None
        self._focus = ""

    @property
    def all(self) -> list[Target]:
        return [*self.choices, *self.buttons]

    def choose(self, choices: Sequence[Target]) -> Task[int]:
        """Wait for one of `choices` to be tapped, and give its index."""
        self.choices, self._chosen = choices, None
        if self._focus not in [choice.name for choice in choices]:
            self._focus = ""
        yield from until(lambda: self._chosen)
        return next(index for index, choice in enumerate(choices) if choice is self._chosen)

    def at(self, point: Point) -> Target | None:
        return next((target for target in self.all if target.rect.collidepoint(point)), None)

    def activate(self, target: Target) -> None:
        target.press()
        if target.action:
            target.action()
        else:
            self.choices, self._chosen = (), target

    @property
    def focused(self) -> Target | None:
        """Where the arrows left it, else the way forward. Never, unasked, a button like Pause."""
        named = {target.name: target for target in self.all}
        return named.get(self._focus) or named.get(GO) or next(iter(self.choices), self.first)

    def move_focus(self, across: int, down: int) -> None:
        """Left and right go round everything in reading order; up and down, to the nearest."""
        order = sorted(self.all, key=lambda target: (target.rect.centery // 80, target.rect.x))
        here = self.focused
        if here is None:
            self._focus = order[0].name if order else ""
        elif across:
            self._focus = order[(order.index(here) + across) % len(order)].name
        else:
            centre = Vector2(here.rect.center)
            beyond = [
                one for one in order if (one.rect.centery - centre.y) * down > here.rect.h / 2
            ]
            nearest = min(beyond, key=lambda one: centre.distance_to(one.rect.center), default=here)
            self._focus = nearest.name
