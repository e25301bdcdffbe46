"""The keys for full screen, and remembering how the window was left."""

import pygame

from piggy_bank.scenes.common.context import Context

SETTLE_SECONDS = 0.8
"""A window passes through other shapes while it is dragged, or on its way to full screen."""
RESHAPING = pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED
RETURN = pygame.K_RETURN, pygame.K_KP_ENTER


class WindowKeeper:
    def __init__(self, context: Context, sized_by_flag: bool) -> None:
        self._context, self._window = context, context.window
        self._sized_by_flag = sized_by_flag
        self._known = self._window.shape
        self._settling: float | None = None

    def handle(self, event: pygame.Event) -> bool:
        """Whether that is all that `event` means. Esc goes on to pause, or to go back."""
        if event.type in RESHAPING:
            self._settling = SETTLE_SECONDS
        elif event.type == pygame.KEYDOWN:
            alt = getattr(event, "mod", 0) & pygame.KMOD_ALT
            if event.key == pygame.K_F11 or (alt and event.key in RETURN):
                self._context.set_full_screen(not self._window.look().full_screen)
                return True
            if event.key == pygame.K_ESCAPE and self._window.look().full_screen:
                self._context.set_full_screen(False)
        return False

    def advance(self, seconds: float) -> None:
        if self._settling is not None:
            self._settling -= seconds
            if self._settling <= 0:
                self.remember()

    def remember(self) -> None:
        if self._settling is None:
            return
        self._settling, settings = None, self._context.family.settings
        before, self._known = self._known, self._window.look()
        now = self._known
        if self._sized_by_flag:
            before = before._replace(size=settings.window, maximised=settings.maximised)
            now = before._replace(full_screen=now.full_screen)
        if now != before:
            settings.window, settings.maximised, settings.full_screen = now
            self._context.keep()
