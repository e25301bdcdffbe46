"""From a real click to the screen's pixels, in full screen at the game's own pace.

Each tap is made once the picture has stood still, so that the first change is its answer. A new
scene counts as shown when the curtain has uncovered its left edge.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable
from ctypes import CDLL, c_ulong, c_void_p
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from piggy_bank.family.people import Lesson
from tools.harness.desktop import virtual_desktop
from tools.harness.driver import PlayError, Program, RunningGame, running
from tools.harness.farm_tours import full_farm
from tools.harness.scenarios import holding
from tools.measure import outside

STRIDE, STILL_SECONDS, REST_SECONDS = 61, 0.25, 32
TOUR = (
    ("practice", "farm"),
    ("go", "practice"),
    ("pause", "pause"),
    ("home", "title"),
    ("new-game", "question"),
    ("answer-yes", "setup"),
    ("seat-0", "picker"),
    ("back", "setup"),
    ("go", "table"),
    ("pause", "pause"),
    ("home", "title"),
)
"""Each target, and the scene that it leads to."""
OVERLAYS = "pause", "question", "picker"
WALKED_TO = "practice"
"""The child's animal first walks there across the farm, which is no wait."""


class Stopwatch:
    def __init__(self, game: RunningGame, width: int) -> None:
        self._game, self._width = game, width
        self._pixels = outside.pixels_of(game.desktop)
        # xdotool takes longer to start than the game takes to answer.
        self._x, self._test = CDLL("libX11.so.6"), CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = c_void_p
        self._display = c_void_p(self._x.XOpenDisplay(game.desktop.display.encode()))

    def tap(self, name: str, scene: str, rest: float = 0) -> dict[str, float]:
        """Milliseconds."""
        self._game.until(lambda: name in self._game.targets, name)
        x, y, width, height = self._game.targets[name]
        self._test.XTestFakeMotionEvent(self._display, -1, x + width // 2, y + height // 2, 0)
        self._x.XFlush(self._display)
        time.sleep(rest)
        before, start = self._still_picture(), time.monotonic()
        for down in (1, 0):
            self._test.XTestFakeButtonEvent(self._display, 1, down, c_ulong(0))
        self._x.XFlush(self._display)
        _wait(lambda: self._sample() != before)
        times = {"first change after a rest" if rest else "first change": time.monotonic() - start}
        self._game.until(lambda: self._game.scene == scene, scene)
        if name != "back" and scene not in (*OVERLAYS, WALKED_TO):
            _wait(self._is_uncovered())
            times["new scene"] = time.monotonic() - start
        return {measure: 1000 * seconds for measure, seconds in times.items()}

    def _is_uncovered(self) -> Callable[[], bool]:
        """The curtain is 240 of 1280 wide, so the edge is bare once it has come that far."""

        def column() -> bytes:
            return self._pixels[self._left + self._width * 240 // 1280 :: self._width].tobytes()

        before = column()
        return lambda: column() != before

    @property
    def _left(self) -> int:
        """The screen's pixels end the file, after a header."""
        return len(self._pixels) % self._width

    def _sample(self) -> bytes:
        return self._pixels[::STRIDE].tobytes()

    def _still_picture(self) -> bytes:
        picture, since = self._sample(), time.monotonic()
        while time.monotonic() - since < STILL_SECONDS:
            time.sleep(0.01)
            if (now := self._sample()) != picture:
                picture, since = now, time.monotonic()
        return picture


def _wait(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 5
    while not condition():
        if time.monotonic() > deadline:
            raise PlayError("a tap changed nothing on the screen")
        time.sleep(0.001)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", type=Path, help="the Linux package's piggy-bank")
    parser.add_argument("screen", nargs="?", default="1920x1080", metavar="WxH")
    parser.add_argument("--rounds", type=int, default=2, help="each begins with a rest")
    options = parser.parse_args()
    family, times = full_farm(), defaultdict(list)
    family.children[0].lessons = set(Lesson)
    family.table = family.next_table
    holding(family, 1, 1, 2, 2, 3, room=9)
    family.settings.full_screen = True
    with virtual_desktop(options.screen) as desktop, TemporaryDirectory() as scratch:
        command = options.executable.absolute(), "--data-dir", outside.saved(family, Path(scratch))
        with running(Program(command, outside.plain_environment(Path(scratch))), desktop) as game:
            stopwatch = Stopwatch(game, desktop.size(game.window)[0])
            for _ in range(options.rounds):
                for index, (name, scene) in enumerate(TOUR):
                    for measure, ms in stopwatch.tap(
                        name, scene, REST_SECONDS * (not index)
                    ).items():
                        times[measure].append((ms, f"{name} to {scene}"))
    print(f"{'ms':28}{'taps':>5}{'median':>8}{'worst':>7}")
    for measure, taps in times.items():
        middle, (worst, where) = median(ms for ms, _ in taps), max(taps)
        print(f"{measure:28}{len(taps):5}{middle:8.0f}{worst:7.0f}  ({where})")


if __name__ == "__main__":
    main()
