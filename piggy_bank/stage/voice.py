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
    def __init__(
        self,
        start: Callable[[Clip], None],
        stop: Callable[[], None],
        delayed: Callable[[], bool] = bool,
    ) -> None:
        """While `delayed`, a line that has been started is not yet sounding."""
        self._start, self._stop, self._delayed = start, stop, delayed
        self._queue: list[Clip] = []
        self._left = 0.0
        self._held = False
        self._last_said: Sequence[Clip] = ()

    @property
    def saying(self) -> Clip | None:
        return self._queue[0] if self._queue else None

    @property
    def saying_vital(self) -> bool:
        return bool(self._queue) and self._queue[0].vital

    def say(self, clips: Sequence[Clip]) -> None:
        """Say `clips` in place of whatever was being said or still to come, bar anything vital."""
        self._last_said = clips
        self._replace(clips)

    def repeat(self) -> None:
        if not self.saying_vital:
            self.say([clip._replace(vital=False) for clip in self._last_said])

    def skip(self) -> None:
        """Stop talking, bar anything vital."""
        if self.saying:
            self._replace(())

    def hold(self) -> None:
        """Give up the speaker. Whatever is to be said waits for `resume`."""
        if not self._held:
            self._held = True
            self._stop()

    def resume(self) -> None:
        """Take the speaker, and begin again any line that was interrupted."""
        self._held = False
        self._begin()

    def advance(self, seconds: float) -> None:
        if self._queue and not self._held and not self._delayed():
            self._left -= seconds
            if self._left <= 0:
                del self._queue[0]
                if self._queue:
                    self._begin()

    def _replace(self, clips: Sequence[Clip]) -> None:
        carrying_on = self.saying_vital
        self._queue = [*(clip for clip in self._queue if clip.vital), *clips]
        if not carrying_on:
            self._begin()

    def _begin(self) -> None:
        if self._held:
            return
        if self.saying:
            self._left = self.saying.seconds + BREATH
            self._start(self.saying)
        else:
            self._stop()
