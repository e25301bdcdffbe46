"""Mouse, touch and keyboard, all reduced to one thing: a tap on a target."""

import sys

import pygame
from pygame import Event, Rect

from piggy_bank.stage.digits import DIGITS, Typing
from piggy_bank.stage.director import Director
from piggy_bank.stage.pictures import Panel, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.targets import GO, Target
from piggy_bank.stage.trace import Trace
from piggy_bank.stage.viewport import Point
from piggy_bank.stage.window import Window

ECHO_SECONDS = 0.2
"""Some screens report one touch twice, so a tap is followed by this much deafness."""
WHEEL = pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_TAB: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
ENTER = pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE
KEYPAD_ARROWS = {
    pygame.K_KP4: pygame.K_LEFT,
    pygame.K_KP6: pygame.K_RIGHT,
    pygame.K_KP8: pygame.K_UP,
    pygame.K_KP2: pygame.K_DOWN,
}
KEYPAD_DIGITS = {getattr(pygame, f"K_KP{digit}") for digit in range(10)}


class Controls:
    def __init__(self, director: Director, window: Window, trace: Trace) -> None:
        self._director, self._window, self._trace = director, window, trace
        self._ring = director.overhead.add(Sprite())
        self._using_keys = False
        self._mouse: Point | None = None
        self._attended: Target | None = None
        self._ringed: Rect | None = None
        self._traced: list[dict[str, object]] = []
        self._typing = Typing()

    @property
    def live(self) -> list[tuple[str, Rect]]:
        """What a tap would act on now, in window pixels."""
        to_pixels = self._director.viewport.to_pixels
        return [(target.name, to_pixels(target.rect)) for target in self.offered]

    @property
    def offered(self) -> list[Target]:
        return self._director.scene.targets.all if self._director.listening else []

    def handle(self, event: Event) -> None:
        # SDL's own copy of a touch as a click is dropped: it follows only the first finger,
        # which may be a resting palm.
        from_mouse = not getattr(event, "touch", False)
        if event.type == pygame.FINGERDOWN:
            width, height = self._director.viewport.size
            self._mouse = None
            self._tap((event.x * width, event.y * height))
        elif event.type == pygame.MOUSEBUTTONDOWN and from_mouse and event.button not in WHEEL:
            self._tap(self._window.pixel_at(event.pos))
        elif event.type == pygame.MOUSEMOTION and from_mouse:
            self._mouse = self._window.pixel_at(event.pos)
        elif event.type == pygame.WINDOWLEAVE:
            self._mouse = None
        elif event.type == pygame.KEYDOWN and self._director.listening:
            self._press(_meaning(event.key, getattr(event, "mod", 0)))

    def advance(self, seconds: float) -> None:
        """Follow the targets as they come and go: the hover, the focus ring and the trace."""
        if typed := self._typing.advance(seconds, self.offered):
            self._act(typed, None)
        targets = self._director.scene.targets
        focused = targets.focused if self._using_keys else None
        mouse = self._mouse and self._director.viewport.to_stage(self._mouse)
        self._attend(focused or (targets.at(mouse) if mouse and not self._using_keys else None))
        self._ring_round(Rect(focused.rect) if focused else None)
        if self._trace.path:
            self._trace_targets()

    def _trace_targets(self) -> None:
        offer: list[dict[str, object]] = []
        for (name, rect), target in zip(self.live, self.offered, strict=True):
            marks = {"right": target.right, "ringed": self._using_keys and target is self._attended}
            offer.append({"id": name, "rect": [*rect], **{m: True for m in marks if marks[m]}})
        if offer != self._traced:
            self._traced = offer
            self._trace.write("targets", targets=offer)

    def _tap(self, pixel: Point) -> None:
        self._using_keys = False
        if self._director.listening:
            point = self._director.viewport.to_stage(pixel)
            self._act(self._director.scene.targets.at(point), point)

    def _press(self, key: int) -> None:
        targets = self._director.scene.targets
        if key == pygame.K_ESCAPE:
            self._director.scene.escape()
        elif key in DIGITS:
            if typed := self._typing.press(key, self.offered):
                self._act(typed, None)
        elif key in ARROWS:
            # The first press only shows where the focus is.
            if self._using_keys or not targets.focused:
                targets.move_focus(*ARROWS[key])
            self._using_keys = True
        elif key in ENTER:
            focused = targets.focused
            if self._using_keys or not focused or focused.name == GO:
                self._act(focused, None)
            self._using_keys = True

    def _act(self, target: Target | None, point: Point | None) -> None:
        if target:
            self._director.guard(ECHO_SECONDS)
            self._director.scene.targets.activate(target)
        else:
            self._director.scene.tap_elsewhere(point)

    def _attend(self, target: Target | None) -> None:
        if target is not self._attended:
            if self._attended:
                self._attended.attend(False)
            if target:
                target.attend(True)
            self._attended = target

    def _ring_round(self, rect: Rect | None) -> None:
        if rect == self._ringed:
            return
        self._ringed, self._ring.picture = rect, None
        if rect:
            size = rect.w + 6, rect.h + 6
            # Light on dark, so that it shows on any background and in grey.
            dark, light = (("#2a1030", 12), ("#8fe3ff", 6))
            self._ring.picture = stack(
                *(Panel(*size, 22, outline=colour, line=line) for colour, line in (dark, light))
            )
            self._ring.x, self._ring.y = rect.center


def _meaning(key: int, modifiers: int) -> int:
    """SDL names a keypad key the same whatever Num Lock says. A Mac has none, and types digits."""
    if key in KEYPAD_DIGITS and not modifiers & pygame.KMOD_NUM and sys.platform != "darwin":
        return KEYPAD_ARROWS.get(key, pygame.K_UNKNOWN)
    return pygame.K_LEFT if key == pygame.K_TAB and modifiers & pygame.KMOD_SHIFT else key
