"""Time the frames of every scene and activity, drawn in software.

    SDL_VIDEODRIVER=x11 xvfb-run -s "-screen 0 3840x2160x24" python -m tools.measure.benchmark

Only frames that change the picture count. Each includes its tap, its scripts, its drawing and
the copy to the window, while clips are decoded, art is painted and saves are written beside it.
"""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from time import perf_counter, sleep

from tools.harness.puppet import FRAME

from tools.harness.puppet import Puppet  # isort: skip (it chooses SDL's drivers)

import pygame

from piggy_bank.app.options import window_size
from tools.harness.scenarios import scenarios

SIZES = (1280, 720), (1920, 1080), (3840, 2160)
TOURS = (
    "first",
    "4-little",
    "help",
    "oink",
    "adding",
    "pigs",
    "champion",
    "corner",
    "sitting",
    "practice",
    "farm-full",
    "stall",
    "free-bank",
    "evening",
)


class TimedPuppet(Puppet):
    times: dict[str, list[float]]
    _input = 0.0

    def send(self, kind: int, **fields: object) -> None:
        start = perf_counter()
        super().send(kind, **fields)
        self._input += perf_counter() - start

    def frame(self) -> None:
        start = perf_counter()
        self.app.advance(FRAME)
        if self.app.draw():
            self.times[self._doing()].append(1000 * (perf_counter() - start + self._input))
        self._input = 0
        pygame.event.pump()
        saving = self.context.saving
        if self.app.director.preparing or (saving and not saving.is_set()):
            sleep(FRAME)  # in real time, as the frames that overlap background work must be

    def _doing(self) -> str:
        activities = self.records("activity") if self.scene == "practice" else []
        return f"practice: {activities[-1]['name']}" if activities else self.scene


def frame_times(size: tuple[int, int], tours: Iterable[str]) -> dict[str, list[float]]:
    """Milliseconds, by scene."""
    times: dict[str, list[float]] = defaultdict(list)
    for name, family, tour in scenarios():
        if name.startswith(tuple(tours)):
            with (
                tempfile.TemporaryDirectory() as data,
                closing(TimedPuppet(Path(data), family, size)) as puppet,
            ):
                puppet.times = times
                puppet.app.draw()
                puppet.app.soundtrack.mixer.open()
                for _ in tour(puppet):
                    pass
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=window_size, nargs="*", default=SIZES, metavar="WxH")
    parser.add_argument("--tours", nargs="+", default=TOURS)
    args = parser.parse_args()
    for size in args.sizes:
        times = frame_times(size, args.tours)
        times["all"] = [time for scene in times.values() for time in scene]
        print(f"{'{}x{}'.format(*size):20} {'frames':>7} {'median':>7} {'99%':>7} {'worst':>7}")
        for scene, frames in times.items():
            frames.sort()
            median, p99, worst = (frames[int(q * (len(frames) - 1))] for q in (0.5, 0.99, 1))
            print(f"{scene:20} {len(frames):7} {median:7.1f} {p99:7.1f} {worst:7.1f}", flush=True)


if __name__ == "__main__":
    main()
