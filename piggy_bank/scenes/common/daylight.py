"""How long this visit has lasted, and so whether the sun has set."""

from collections.abc import Callable
from time import time

from piggy_bank.family.settings import Settings

A_BREAK = 30 * 60
"""Seconds without play, after which it is a new day even if the window was left open."""


class Daylight:
    def __init__(self, clock: Callable[[], float] = time) -> None:
        self.said_goodbye = False
        self._clock, self._last_played, self._seconds = clock, clock(), 0.0

    def spend(self, seconds: float) -> None:
        self._dawn_if_due()
        self._seconds, self._last_played = self._seconds + seconds, self._clock()

    def is_over(self, settings: Settings) -> bool:
        self._dawn_if_due()
        over = 0 < settings.sunset * 60 <= self._seconds
        self.said_goodbye &= over  # a grown-up may have made the day longer
        return over

    def _dawn_if_due(self) -> None:
        if self._clock() - self._last_played > A_BREAK:
            self._seconds = 0
