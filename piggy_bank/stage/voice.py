"""Speech, one line at a time, timed by the game's clock whether or not it can be heard."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

BREATH = 0.08
"""Left after each line. It also covers the sound device's delay."""


class Clip(NamedTuple):
    path: Path
    text: str
    seconds: float
    vital: bool = False
    """Nothing may cut it short."""


class Voice:
    def __init__(self, start: Callable[[Clip], None], stop: Callable[[], None]) -> None:
        self._start, self._stop = start, stop
        self._queue: list[Clip] = []
        self._left = 0.0
        self._last_said: Sequence[Clip] = ()

    @property
    def saying(self) -> Clip | None:
        return self._queue[0] if self._queue else None

    @property
    def saying_vital(self) -> bool:
        return bool(self._queue) and self._queue[0].vital

    def say(self, clips: Sequence[Clip]) -> None:
        """Say `clips` in place of whatever was being said or still to come."""
        self._last_said = clips
        if self.saying_vital:
            self._queue[1:] = clips
        else:
            self._queue = list(clips)
            self.resume()

    def repeat(self) -> None:
        if not self.saying_vital:
            self.say([clip._replace(vital=False) for clip in self._last_said])

    def skip(self) -> None:
        """Stop talking, bar anything vital."""
        cut = self.saying and not self.saying.vital
        self._queue = [clip for clip in self._queue if clip.vital]
        if cut:
            self.resume()

    def resume(self) -> None:
        """Begin the current line, from its start if it was interrupted."""
        if self.saying:
            self._left = self.saying.seconds + BREATH
            self._start(self.saying)
        else:
            self._stop()

    def advance(self, seconds: float) -> None:
        self._left -= seconds
        if self._queue and self._left <= 0:
            del self._queue[0]
            if self._queue:
                self.resume()
