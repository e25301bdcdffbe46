"""The sound device. Everything is handed to one background thread, so no frame waits for it."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame

from piggy_bank.worker import Worker

RATE, CHANNELS, BUFFER = 44100, 2, 1024
SIGNED_16_BIT, SDL_INIT_AUDIO = 0x8010, 0x10
VOICE_CHANNEL = 0


class Mixer:
    """Plays nothing until it is opened, and skips any clip that is missing or damaged."""

    def __init__(self, music: Path) -> None:
        self.working: bool | None = None
        """None until the device has been tried."""
        self._music = music
        self._music_volume = 0.0
        self._opening = False
        self._lines_begun = 0
        self._worker = Worker()

    def open(self) -> None:
        """Take up the default device, at the start or after one is plugged in or pulled out."""
        if not self._opening:
            self._opening = True
            self._worker.do(self._open)

    def close(self) -> None:
        if not self._opening:  # a device that is still not answering must not hold up quitting
            self.working = None
            self._worker.finish()
            _effect.cache_clear()
            pygame.mixer.quit()

    def speak(self, clip: Path, volume: float) -> None:
        """Start a line on the one voice channel, in place of any other."""
        self._lines_begun += 1
        this_line = self._lines_begun

        def speak() -> None:
            if this_line == self._lines_begun:
                line = pygame.mixer.Sound(clip)
                line.set_volume(volume)
                pygame.mixer.Channel(VOICE_CHANNEL).play(line)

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
        """At no volume the music is paused, and costs nothing."""
        if volume != self._music_volume:
            self._music_volume = volume
            self._do(self._follow_music_volume)

    def _do(self, job: Callable[[], None]) -> None:
        def attempt() -> None:
            with suppress(pygame.error, OSError):
                job()

        if self.working and not self._opening:
            self._worker.do(attempt)

    def _open(self) -> None:
        _effect.cache_clear()
        pygame.mixer.quit()
        with suppress(pygame.error, OSError):
            if _device_answers():
                pygame.mixer.init(RATE, -16, CHANNELS, BUFFER, allowedchanges=0)
                pygame.mixer.set_reserved(VOICE_CHANNEL + 1)
                pygame.mixer.music.load(self._music)
                pygame.mixer.music.set_volume(0)
                pygame.mixer.music.play(loops=-1)
                self._follow_music_volume()
        self.working = bool(pygame.mixer.get_init())
        self._opening = False

    def _follow_music_volume(self) -> None:
        pygame.mixer.music.set_volume(self._music_volume)
        if self._music_volume:
            pygame.mixer.music.unpause()
        else:
            pygame.mixer.music.pause()


@lru_cache(maxsize=64)
def _effect(path: Path) -> "pygame.mixer.Sound":
    return pygame.mixer.Sound(path)


def _device_answers() -> bool:
    """Try the device through ctypes, which lets other threads run meanwhile.

    SDL can take ten seconds to find that there is none, and pygame would stop the whole
    interpreter for that long.
    """
    from ctypes import CDLL  # here, to keep it off the way to the first picture

    names = (
        ("SDL2.dll", "SDL2_mixer.dll") if sys.platform == "win32" else (pygame.mixer.__file__,) * 2
    )
    sdl, mixer = map(CDLL, names)
    opened: bool = mixer.Mix_OpenAudio(RATE, SIGNED_16_BIT, CHANNELS, BUFFER) == 0
    mixer.Mix_CloseAudio()
    sdl.SDL_QuitSubSystem(SDL_INIT_AUDIO)
    return opened
