"""The few calls of SDL that pygame does not offer. Other threads run while one of them waits.

Import this late: ctypes is not needed on the way to the first picture.
"""

import sys
from collections.abc import Sequence
from ctypes import CDLL, c_int, c_void_p

import pygame

FULLSCREEN, MAXIMIZED = 0x1, 0x80
INIT_AUDIO, SIGNED_16_BIT = 0x10, 0x8010

# These find the copies that pygame has loaded.
_FILES = ("SDL2.dll", "SDL2_mixer.dll") if sys.platform == "win32" else (pygame.mixer.__file__,) * 2
_core, _mixer = map(CDLL, _FILES)
_core.SDL_GetWindowFromID.restype = c_void_p


def window_flags(window: pygame.Window) -> int:
    return int(_core.SDL_GetWindowFlags(_pointer(window)))


def show_areas(window: pygame.Window, areas: Sequence[pygame.Rect]) -> None:
    """Copy only these parts of the window's surface to the screen."""
    rects = (c_int * (4 * len(areas)))(*(number for area in areas for number in area))
    _core.SDL_UpdateWindowSurfaceRects(_pointer(window), rects, len(areas))


def wait_for_event(seconds: float) -> bool:
    """Whether one has come. pygame's own wait wakes a thousand times a second to look."""
    return bool(_core.SDL_WaitEventTimeout(None, round(1000 * seconds)))


def can_open_audio(rate: int, channels: int, buffer: int) -> bool:
    """SDL can take ten seconds to find no device, and pygame would stop every thread meanwhile."""
    opened: bool = _mixer.Mix_OpenAudio(rate, SIGNED_16_BIT, channels, buffer) == 0
    _mixer.Mix_CloseAudio()
    _core.SDL_QuitSubSystem(INIT_AUDIO)
    return opened


def _pointer(window: pygame.Window) -> c_void_p:
    return c_void_p(_core.SDL_GetWindowFromID(window.id))
