"""The sound device. Everything is handed to one background thread, so no frame waits for it."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from threading import Event
from time import monotonic

import pygame

from piggy_bank.worker import Worker

RATE, CHANNELS, BUFFER = 44100, 2, 1024
SIGNED_16_BIT, SDL_INIT_AUDIO = 0x8010, 0x10
VOICE_CHANNEL = 0
PATIENCE = 1.0
"""A device that takes more seconds than this to open or close is not waited for."""
MOST_LOSSES, LOSSES_FORGOTTEN = 3, 10.0
"""A device that is lost this often, less than this many seconds apart, is given up."""


class Mixer:
    """Plays nothing until it is opened, and skips any clip that is missing or damaged."""

    def __init__(self, music: Path) -> None:
        self._music = music
        self._music_volume = 0.0
        self._working: bool | None = None
        self._opening = False
        self._asked_at = self._opened_at = 0.0
        self._losses = self._lines_begun = 0
        self._worker = Worker()

    @property
    def working(self) -> bool | None:
        """None until the device has been tried."""
        if self._opening and monotonic() - self._asked_at > PATIENCE:
            return False
        return self._working

    def open(self) -> None:
        """Take up the default device, at the start or after one is plugged in or pulled out."""
        if not self._opening:
            self._asked_at, self._opening = monotonic(), True
            self._worker.do(self._open)

    def replace_device(self) -> bool:
        """The device has gone. Whether another is now being looked for."""
        if self._opening or not self._working:
            return False
        self._losses = self._losses + 1 if monotonic() - self._asked_at < LOSSES_FORGOTTEN else 1
        if self._losses >= MOST_LOSSES:
            self._working = False
            return False
        self.open()
        return True

    def close(self) -> None:
        closed = Event()
        self._worker.do(_shut, closed.set)
        if closed.wait(PATIENCE):
            self._worker.finish()
        self._working = None

    def speak(self, clip: Path, volume: float) -> None:
        """Start a line on the one voice channel, in place of any other."""
        self._lines_begun += 1
        this_line = self._lines_begun

        def speak() -> None:
            if this_line == self._lines_begun:
                channel = pygame.mixer.Channel(VOICE_CHANNEL)
                channel.stop()  # first, in case this clip is damaged
                line = pygame.mixer.Sound(clip)
                line.set_volume(volume)
                channel.play(line)

        self._do(speak)

    def hush(self) -> None:
        self._lines_begun += 1
        self._do(lambda: pygame.mixer.Channel(VOICE_CHANNEL).stop())

    def play(self, effect: Path, volume: float) -> None:
        def play() -> None:
            sound = _effect(effect)
            sound.set_volume(volume)
            sound.stop()  # copies of one effect would add up to more than its level
            sound.play()

        self._do(play)

    def set_music(self, volume: float) -> None:
        """At no volume the music is stopped, and costs nothing."""
        if volume != self._music_volume:
            self._music_volume = volume
            self._do(self._follow_music_volume)

    def _do(self, job: Callable[[], None]) -> None:
        """While a device opens, `job` waits its turn; but a sound long overdue is dropped."""
        due = monotonic()

        def attempt() -> None:
            if due > self._opened_at - PATIENCE:
                with suppress(pygame.error, OSError):
                    job()

        if self.working or (self._opening and self.working is None):
            self._worker.do(attempt)

    def _open(self) -> None:
        _shut()
        with suppress(pygame.error, OSError):
            if _device_answers():
                pygame.mixer.init(RATE, -16, CHANNELS, BUFFER, allowedchanges=0)
                pygame.mixer.set_reserved(VOICE_CHANNEL + 1)
                pygame.mixer.music.load(self._music)
                self._follow_music_volume()
        self._working, self._opened_at = bool(pygame.mixer.get_init()), monotonic()
        self._opening = False

    def _follow_music_volume(self) -> None:
        pygame.mixer.music.set_volume(self._music_volume)
        # Not `pause` and `unpause`: they wait for the device while holding the interpreter,
        # which the device needs whenever a sound ends, and the game freezes for good.
        if not self._music_volume:
            pygame.mixer.music.stop()
        elif not pygame.mixer.music.get_busy():
            pygame.mixer.music.play(loops=-1)


@lru_cache(maxsize=64)
def _effect(path: Path) -> "pygame.mixer.Sound":
    return pygame.mixer.Sound(path)


def _shut() -> None:
    _effect.cache_clear()
    pygame.mixer.quit()


def _device_answers() -> bool:
    """Try the device through ctypes, which lets other threads run meanwhile.

    SDL can take ten seconds to find that there is none, and pygame would stop the whole
    interpreter for that long.
    """
    from ctypes import CDLL  # here, to keep it off the way to the first picture

    names = (
        ("SDL2.dll", "SDL2_mixer.dll") if sys.platform == "win32" else (pygame.mixer.__file__,) * 2
    )
    try:
        sdl, mixer = map(CDLL, names)
        opened: bool = mixer.Mix_OpenAudio(RATE, SIGNED_16_BIT, CHANNELS, BUFFER) == 0
    except (OSError, AttributeError):
        return True  # SDL is linked some other way here, which says nothing about the device
    mixer.Mix_CloseAudio()
    sdl.SDL_QuitSubSystem(SDL_INIT_AUDIO)
    return opened
