"""The sound device. Everything is handed to one background thread, so no frame waits for it."""

import sys
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import lru_cache
from math import inf
from pathlib import Path
from threading import Event
from time import monotonic, sleep

import pygame

from piggy_bank.worker import Worker

RATE, CHANNELS, BUFFER = 44100, 2, 1024
VOICE_CHANNEL = 0
PATIENCE = 1.0
"""A device that takes more seconds than this to open or close is not waited for."""
RETRY_SECONDS = 1.5
STEADY_SECONDS = 10.0
"""A device that is lost more often than this is not worth beginning a line again for."""
WARM_UP_SECONDS = 0.25
"""A speaker that has slept drops the first of what it is sent."""


class Device(Enum):
    UNTRIED = auto()
    OPENING = auto()
    OPEN = auto()
    RESTING = auto()
    """Let go, and taken up again by the next sound."""
    MISSING = auto()


class Mixer:
    """Plays nothing until it is opened, and skips any clip that is missing or damaged."""

    def __init__(self, music: Path) -> None:
        self._music = music
        self._music_volume = 0.0
        self._device = Device.UNTRIED
        self._trying = self._back = False
        self._asked_at = self._tried_at = 0.0
        self._lost_at = -inf
        self._lines_begun = 0
        self._worker = Worker()

    @property
    def device(self) -> Device:
        overdue = self._device is Device.OPENING and monotonic() - self._asked_at > PATIENCE
        return Device.MISSING if overdue else self._device

    def open(self) -> None:
        """Take up the default device, unless it is held already."""
        if self._device is not Device.OPEN and not self._trying:
            waking = self._device is Device.RESTING
            if self._device is not Device.MISSING:
                self._device = Device.OPENING
            self._asked_at, self._trying = monotonic(), True
            self._worker.do(lambda: self._open(WARM_UP_SECONDS * waking))

    def wake(self) -> None:
        if self._device is Device.RESTING:
            self.open()

    def rest(self) -> None:
        """Let the device go: a computer may not sleep while a program holds it."""
        if self._device is Device.OPEN:
            self._device = Device.RESTING
            self._worker.do(_shut)

    def keep_trying(self) -> bool:
        """Look for a missing device now and then. True once, when one has been found."""
        if self._device is Device.MISSING and monotonic() - self._tried_at >= RETRY_SECONDS:
            self.open()
        if self._back and self._device is Device.OPEN:
            self._back = False
            return True
        return False

    def replace_device(self) -> bool:
        """The one in use has gone. Whether another is tried at once: not if they keep going."""
        if self._device is not Device.OPEN:
            return False
        at_once, self._lost_at = monotonic() - self._lost_at > STEADY_SECONDS, monotonic()
        self._worker.do(_shut)
        self._device = Device.RESTING if at_once else Device.MISSING
        self._tried_at = monotonic()
        self.wake()
        return at_once

    def close(self) -> None:
        closed = Event()
        self._worker.do(_shut, closed.set)
        if closed.wait(PATIENCE):
            self._worker.finish()
        self._device = Device.UNTRIED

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

        self.wake()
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

        self.wake()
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
            if due > self._tried_at - PATIENCE:
                with suppress(pygame.error, OSError):
                    job()

        if self.device in (Device.OPEN, Device.OPENING):
            self._worker.do(attempt)

    def _open(self, warm_up: float = 0) -> None:
        _shut()
        with suppress(pygame.error, OSError):
            if _device_answers():
                pygame.mixer.init(RATE, -16, CHANNELS, BUFFER, allowedchanges=0)
                pygame.mixer.set_reserved(VOICE_CHANNEL + 1)
                sleep(warm_up)
                pygame.mixer.music.load(self._music)
                self._follow_music_volume()
        found = bool(pygame.mixer.get_init())
        self._back |= not found or (self._device, self.device) == (Device.OPENING, Device.MISSING)
        self._tried_at = monotonic()
        self._device, self._trying = Device.OPEN if found else Device.MISSING, False

    def _follow_music_volume(self) -> None:
        pygame.mixer.music.set_volume(self._music_volume)
        # Not `pause` and `unpause`: they wait for the device while holding the interpreter,
        # which the device needs whenever a sound ends, and the game freezes for good.
        if not self._music_volume:
            pygame.mixer.music.stop()
        elif not pygame.mixer.music.get_busy():
            pygame.mixer.music.play(loops=-1)


@lru_cache(maxsize=16)
def _effect(path: Path) -> "pygame.mixer.Sound":
    return pygame.mixer.Sound(path)


def _shut() -> None:
    _effect.cache_clear()
    pygame.mixer.quit()


def _device_answers() -> bool:
    from piggy_bank.stage import linux_sound, sdl

    if sys.platform == "linux":
        linux_sound.quieten_alsa()
        if linux_sound.server_has_no_sink():
            return False
    return sdl.can_open_audio(RATE, CHANNELS, BUFFER)
