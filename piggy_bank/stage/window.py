"""The one window: its size, full screen, and its pixels."""

import os

import pygame

from piggy_bank.stage.viewport import HEIGHT, WIDTH, Point

SMALLEST = 320, 180
SHARE_OF_DESKTOP = 0.84
UNSEEN_DRIVERS = "offscreen", "dummy", "evdev"


class NoDisplayError(Exception):
    """There is no screen to put a window on."""


class Window:
    def __init__(self, title: str, size: tuple[int, int] | None) -> None:
        open_display()
        self.native = pygame.Window(title, size or _roomy(), resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        pygame.key.stop_text_input()  # or an input method may swallow keys, or open a keyboard
        self._full_screen = False

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def full_screen(self) -> bool:
        return self._full_screen

    @full_screen.setter
    def full_screen(self, wanted: bool) -> None:
        if wanted and not self._full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self._full_screen and not wanted:
            self.native.set_windowed()
        self._full_screen = wanted

    def pixel_at(self, mouse: Point) -> Point:
        """On a scaled display the mouse moves in larger units than pixels."""
        density = self.surface.width / self.native.size[0]
        return mouse[0] * density, mouse[1] * density


def open_display() -> None:
    # Without these, Windows blurs the picture on a scaled display, and the click that
    # brings the window forward is lost.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    # A Linux desktop finds the window's icon by this name, however the game was started.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "piggy-bank"
    try:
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


def _roomy() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = SHARE_OF_DESKTOP * min(width / WIDTH, height / HEIGHT)
    return round(WIDTH * scale), round(HEIGHT * scale)
