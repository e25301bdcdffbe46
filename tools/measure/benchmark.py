"""Time the frames of every scene and activity, drawn in software.

    SDL_VIDEODRIVER=x11 xvfb-run -s "-screen 0 3840x2160x24" python -m tools.measure.benchmark

Only frames that change the picture, or work towards that, count. Each includes its tap, its
scripts, its drawing and the copy to the window, while clips are decoded, art is painted and saves
are written beside it. "Late" is the longest that new pictures were put off while being painted.
"""

import argparse
import gc
import tempfile
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from time import perf_counter, sleep, thread_time

from tools.harness.puppet import FRAME, Puppet  # isort: skip (it chooses SDL's drivers)

import pygame

from piggy_bank.app.options import window_size
from piggy_bank.stage.director import GUARD_SECONDS
from tools.measure.frame_table import table, timed_tours

SIZES = (1280, 720), (1920, 1080), (3840, 2160)
LATE = "late"


class TimedPuppet(Puppet):
    times: dict[str, list[float]]
    clock: Callable[[], float]
    _input = _behind_since = 0.0

    def send(self, kind: int, **fields: object) -> None:
        start = self.clock()
        super().send(kind, **fields)
        self._input += self.clock() - start

    def frame(self) -> None:
        start = self.clock()
        self.app.advance(FRAME)
        director = self.app.director
        drawn, now = self.app.draw(hurried=True), self.clock()
        if drawn or director.behind:
            self.times[self._doing()].append(1000 * (now - start + self._input))
        if self._behind_since:
            self.times[LATE].append(1000 * (now - self._behind_since))
        self._behind_since = director.behind and (self._behind_since or start)
        self._input = 0
        pygame.event.pump()
        saving = self.context.saving
        busy = director.preparing or director.wiping or (saving and not saving.is_set())
        if busy and not director.behind:
            sleep(FRAME)  # in real time, as the frames that overlap background work must be

    def _doing(self) -> str:
        activities = self.records("activity") if self.scene == "practice" else []
        return f"practice: {activities[-1]['name']}" if activities else self.scene


def frame_times(size: tuple[int, int], tours: list[str]) -> dict[str, list[float]]:
    """Milliseconds, by scene."""
    times: dict[str, list[float]] = defaultdict(list)
    for _, family, tour in timed_tours(tours):
        with (
            tempfile.TemporaryDirectory() as data,
            closing(TimedPuppet(Path(data), family, size)) as puppet,
        ):
            puppet.times = times
            gc.collect()
            puppet.app.start()
            sleep(GUARD_SECONDS)  # the soonest that a tap is heard
            for _ in tour(puppet):
                pass
            gc.unfreeze()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=window_size, nargs="*", default=SIZES, metavar="WxH")
    parser.add_argument("--tours", nargs="+", default=[], metavar="PREFIX")
    parser.add_argument(
        "--cpu", action="store_true", help="count the main thread's CPU time, on a busy machine"
    )
    args = parser.parse_args()
    TimedPuppet.clock = thread_time if args.cpu else perf_counter
    for size in args.sizes:
        times = frame_times(size, args.tours)
        late = max(times.pop(LATE, [0]))
        print(table("{}x{}".format(*size), times))
        print(f"{LATE:26} {late:31.1f}")


if __name__ == "__main__":
    main()
