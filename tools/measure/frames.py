"""Time the frames of a built game, in full screen, at its real pace and under real clicks.

Each tour is first rehearsed by the puppet, to learn its taps. All of them take 20 minutes a screen.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.harness.puppet import Puppet  # isort: skip (it chooses SDL's drivers)

from piggy_bank.stage.window import SMALLEST
from tools.harness.desktop import Desktop, virtual_desktop
from tools.harness.driver import Program, Record, running
from tools.harness.scenarios import Scenario
from tools.measure import outside
from tools.measure.frame_table import table, timed_tours


class Tap(NamedTuple):
    name: str | None
    """None at the end of a tour."""
    after: float
    """Seconds since the one before."""


class Rehearsal(Puppet):
    taps: list[Tap]
    _noted_at = 0.0

    def click(self, pixel: tuple[int, int], button: int = 1) -> None:
        self.note(next(name for name, rect in self.targets.items() if rect.center == pixel))
        super().click(pixel, button)

    def note(self, name: str | None) -> None:
        now = self.context.trace.now
        self.taps.append(Tap(name, now - self._noted_at))
        self._noted_at = now


def rehearse(scenario: Scenario) -> list[Tap]:
    with (
        TemporaryDirectory() as data,
        closing(Rehearsal(Path(data), scenario.family, SMALLEST)) as puppet,
    ):
        puppet.taps = []
        for _ in scenario.tour(puppet):
            pass
        puppet.note(None)
        return puppet.taps


def perform(scenario: Scenario, executable: Path, desktop: Desktop) -> list[Record]:
    taps = rehearse(scenario)
    scenario.family.settings.full_screen = True
    with TemporaryDirectory() as scratch:
        save = outside.saved(scenario.family, Path(scratch, "save"))
        program = Program([executable, "--data-dir", save], outside.plain_environment(save))
        with running(program, desktop, "--seed", "1", "--time-frames") as game:
            for name, after in taps:
                game.wait(lambda: False, after)
                if name:
                    game.until(lambda: name in game.targets, name)  # noqa: B023 (called at once)
                    game.click(name)
    return game.records


def frames_in(records: list[Record]) -> Iterator[tuple[str, float]]:
    """What was on, and the milliseconds."""
    scene = doing = ""
    for record in records:
        if record["kind"] == "scene":
            scene = doing = record["name"]
        elif record["kind"] == "activity" and scene == "practice":
            doing = f"practice: {record['name']}"
        elif record["kind"] == "frame":
            yield doing, record["ms"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", type=Path, help="the Linux package's piggy-bank")
    parser.add_argument("screens", nargs="*", default=["1920x1080", "3840x2160"], metavar="WxH")
    parser.add_argument("--tours", nargs="+", default=[], metavar="PREFIX")
    options = parser.parse_args()
    for screen in options.screens:
        times: dict[str, list[float]] = defaultdict(list)
        with virtual_desktop(screen) as desktop:
            for scenario in timed_tours(options.tours):
                records = perform(scenario, options.executable.absolute(), desktop)
                for doing, ms in frames_in(records):
                    times[doing].append(ms)
        print(table(screen, times), flush=True)


if __name__ == "__main__":
    main()
