"""The one window: its size, full screen, and its pixels."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from time import monotonic, sleep
from typing import TYPE_CHECKING, NamedTuple

import pygame

from piggy_bank.stage.viewport import HEIGHT, WIDTH, Point

if TYPE_CHECKING:
    from piggy_bank.stage.desktops import Desktop

SMALLEST = 320, 180
SHARE_OF_DESKTOP = 0.84
UNSEEN_DRIVERS = "offscreen", "dummy", "evdev"
GROWING_SECONDS = 0.1
COMPOSE_TABLE = "XCOMPOSEFILE"


class NoDisplayError(Exception):
    """There is no screen to put a window on."""


class Shape(NamedTuple):
    size: tuple[int, int] | None = None
    """While it is neither maximised nor full screen."""
    maximised: bool = False
    full_screen: bool = False


class Window:
    def __init__(self, title: str, shape: Shape, exact: bool = False) -> None:
        """Unless `exact`, a size that no longer fits a screen gives way to one that does."""
        open_display()
        size = shape.size if shape.size and (exact or _fits(shape.size)) else _roomy()
        self.native = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        pygame.key.stop_text_input()  # or an input method may swallow keys, or open a keyboard
        self.shape = Shape(size, shape.maximised)
        """As it was last seen, or asked to be."""
        self._shown = False
        if shape.maximised:
            self.native.maximize()
        if shape.full_screen:
            self.full_screen = True
        if shape.maximised or shape.full_screen:
            self._wait_to_outgrow(size)

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def full_screen(self) -> bool:
        return self.shape.full_screen

    @full_screen.setter
    def full_screen(self, wanted: bool) -> None:
        self._desktop.set_full_screen(wanted)
        self.shape = self.shape._replace(full_screen=wanted)

    def look(self) -> Shape:
        """Ask the desktop, which has keys and buttons of its own to change the window with."""
        if self._desktop.is_full_screen():
            self.shape = self.shape._replace(full_screen=True)
        elif self._desktop.is_maximised():
            self.shape = Shape(self.shape.size, maximised=True)
        else:
            self.shape = Shape(self.native.size)
        return self.shape

    def show(self, areas: Sequence[pygame.Rect]) -> None:
        """Put these parts of the surface on the screen."""
        if self._shown:
            from piggy_bank.stage import sdl

            sdl.show_areas(self.native, areas)
        else:
            self.native.flip()
            self._shown = True

    def set_icon(self, icon: pygame.Surface) -> None:
        # On macOS this sets the Dock's icon, and the app has a far sharper one of its own.
        if not (sys.platform == "darwin" and getattr(sys, "frozen", False)):
            self.native.set_icon(icon)

    def pixel_at(self, mouse: Point) -> Point:
        """On a scaled display the mouse moves in larger units than pixels."""
        density = self.surface.width / self.native.size[0]
        return mouse[0] * density, mouse[1] * density

    def close(self) -> None:
        self._desktop.close()
        self.native.destroy()

    @cached_property
    def _desktop(self) -> "Desktop":
        from piggy_bank.stage.desktops import desktop_of

        return desktop_of(self.native)

    def _wait_to_outgrow(self, size: tuple[int, int]) -> None:
        """So that the first picture is painted only once."""
        deadline = monotonic() + GROWING_SECONDS
        while self.native.size == size and monotonic() < deadline:
            sleep(0.002)
            pygame.event.pump()


def open_display() -> None:
    # Without these, Windows blurs the picture on a scaled display, and the click that
    # brings the window forward is lost.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    # A Linux desktop finds the window's icon by this name, however the game was started.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "piggy-bank"
    try:
        with _without_accents():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(error) from error
    driver = pygame.display.get_driver()
    if driver in UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        # SDL falls back on these, and the game would run for ever where nobody can close it.
        raise NoDisplayError("SDL found no display")
    if driver == "x11":
        # Copying through OpenGL costs 19 ms a frame and 100 MB where there is no GPU.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


@contextmanager
def _without_accents() -> Iterator[None]:
    """X11 would read its long table of composed letters, though no word is ever typed."""
    users_own = COMPOSE_TABLE in os.environ
    os.environ.setdefault(COMPOSE_TABLE, os.devnull)
    try:
        yield
    finally:
        if not users_own:
            del os.environ[COMPOSE_TABLE]  # or a PDF viewer would inherit it


def _fits(size: tuple[int, int]) -> bool:
    return any(
        SMALLEST[0] <= size[0] <= width and SMALLEST[1] <= size[1] <= height
        for width, height in pygame.display.get_desktop_sizes()
    )


def _roomy() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = SHARE_OF_DESKTOP * min(width / WIDTH, height / HEIGHT)
    return round(WIDTH * scale), round(HEIGHT * scale)
