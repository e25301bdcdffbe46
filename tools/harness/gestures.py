"""What a small child does to a computer, as the events that SDL would report."""

from collections.abc import Callable, Iterator
from random import Random

import pygame
from pygame import Event

from tools.harness.puppet import Puppet
from tools.harness.ways import side_trips

Pixel = tuple[int, int]
Gesture = Callable[[], Iterator[Event]]

AIMED = 0.6
"""The share of taps that are at a target."""
ONWARD, ONWARD_IN_MENUS = 0.95, 0.2
"""The share of those that are at a way on. Any less, and no game or sitting would be finished."""
LUCKY = 0.4
"""The share that are right, where any is."""
WANDERING = 0.6
"""The share that are at a side trip, where there is one."""
MENUS = "title", "setup", "picker", "animals", "question", "gate"
BUTTONS = 1, 1, 1, 2, 3, 6, 7
KEYS = [code for name, code in sorted(vars(pygame).items()) if name.startswith("K_")]
FAVOURITE_KEYS = [
    *(pygame.K_RETURN, pygame.K_SPACE) * 4,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB, pygame.K_ESCAPE),
]


class Gestures:
    def __init__(self, puppet: Puppet, rng: Random) -> None:
        self._puppet, self._rng = puppet, rng
        self._weights: dict[Gesture, float] = {
            self.click: 30,
            self.touch: 20,
            self.key: 20,
            self.drag: 6,
            self.wander: 6,
            self.wheel: 5,
            self.palm: 3,
            self.held_key: 2,
            self.look_away: 1,
            self.come_back: 1,
            self.resize: 0.2,
            self.full_screen: 0.05,
        }

    def any(self) -> Iterator[Event]:
        return self._rng.choices([*self._weights], [*self._weights.values()])[0]()

    def click(self) -> Iterator[Event]:
        at, button = self._place(), self._rng.choice(BUTTONS)
        for _ in range(self._rng.choice((1, 1, 1, 2))):
            yield _mouse(pygame.MOUSEBUTTONDOWN, at, button)
            yield _mouse(pygame.MOUSEBUTTONUP, at, button)

    def touch(self) -> Iterator[Event]:
        """Reported twice, and not every screen marks the copy as a touch."""
        at = self._place()
        yield self._finger(pygame.FINGERDOWN, at)
        yield _mouse(pygame.MOUSEBUTTONDOWN, at, touch=self._rng.random() < 0.8)
        yield self._finger(pygame.FINGERUP, at)

    def palm(self) -> Iterator[Event]:
        """It is never lifted."""
        for finger in range(1, self._rng.randint(2, 5)):
            yield self._finger(pygame.FINGERDOWN, self._anywhere(), finger)
            yield self._finger(pygame.FINGERMOTION, self._anywhere(), finger)

    def drag(self) -> Iterator[Event]:
        button = self._rng.choice(BUTTONS)
        yield _mouse(pygame.MOUSEBUTTONDOWN, self._place(), button)
        yield from self.wander()
        yield _mouse(pygame.MOUSEBUTTONUP, self._anywhere(), button)

    def wander(self) -> Iterator[Event]:
        for _ in range(self._rng.randint(1, 4)):
            yield Event(pygame.MOUSEMOTION, pos=self._place(), rel=(1, 1), touch=False)
        if self._rng.random() < 0.1:
            yield Event(pygame.WINDOWLEAVE)

    def wheel(self) -> Iterator[Event]:
        turn, button = self._rng.choice(((1, pygame.BUTTON_WHEELUP), (-1, pygame.BUTTON_WHEELDOWN)))
        yield Event(pygame.MOUSEWHEEL, x=0, y=turn, touch=False)
        yield _mouse(pygame.MOUSEBUTTONDOWN, self._place(), button)

    def key(self, presses: int = 1) -> Iterator[Event]:
        key = self._rng.choice(self._rng.choice((KEYS, FAVOURITE_KEYS)))
        mod = self._rng.choice(
            (0, 0, pygame.KMOD_NUM, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT)
        )
        for _ in range(presses):
            yield Event(pygame.KEYDOWN, key=key, mod=mod)
        yield Event(pygame.KEYUP, key=key, mod=mod)

    def held_key(self) -> Iterator[Event]:
        return self.key(presses=self._rng.randint(3, 15))

    def look_away(self) -> Iterator[Event]:
        yield Event(pygame.WINDOWFOCUSLOST)
        if self._rng.random() < 0.3:
            yield Event(pygame.WINDOWMINIMIZED)

    def come_back(self) -> Iterator[Event]:
        yield Event(self._rng.choice((pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED)))

    def resize(self) -> Iterator[Event]:
        self._puppet.app.window.native.size = (
            self._rng.randint(320, 900),
            self._rng.randint(180, 700),
        )
        yield Event(pygame.WINDOWSIZECHANGED)

    def full_screen(self) -> Iterator[Event]:
        yield Event(pygame.KEYDOWN, key=pygame.K_F11, mod=0)

    def _place(self) -> Pixel:
        targets, rng = self._puppet.targets, self._rng
        if not targets or rng.random() > AIMED:
            return self._anywhere()
        onward = ONWARD_IN_MENUS if self._puppet.scene in MENUS else ONWARD
        names = self._puppet.ways_on() if rng.random() < onward else [*targets]
        if rng.random() < WANDERING:
            names = side_trips(targets) or names
        if rng.random() < LUCKY:
            names = self._puppet.right_ways() or names
        if not names:
            return self._anywhere()
        rect = targets[rng.choice(names)]
        return rng.randrange(rect.left, rect.right), rng.randrange(rect.top, rect.bottom)

    def _anywhere(self) -> Pixel:
        """A drag can go on past the window's edge."""
        width, height = self._puppet.app.window.native.size
        return self._rng.randint(-20, width + 20), self._rng.randint(-20, height + 20)

    def _finger(self, kind: int, at: Pixel, finger: int = 0) -> Event:
        width, height = self._puppet.app.window.native.size
        return Event(kind, touch_id=1, finger_id=finger, x=at[0] / width, y=at[1] / height)


def _mouse(kind: int, at: Pixel, button: int = pygame.BUTTON_LEFT, touch: bool = False) -> Event:
    return Event(kind, pos=at, button=button, touch=touch)
