"""First picture, memory at the title and CPU when left alone, beside GCompris and TuxMath.

The programs take turns to start, each on a fresh 1920×1080 screen. Then all are left alone at
once, and read over 20 s from 35 s after the last was touched.
"""

import argparse
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.harness.desktop import virtual_desktop
from tools.harness.driver import Program, running
from tools.harness.farm_tours import full_farm
from tools.measure import outside
from tools.measure.outside import GCOMPRIS, TUXMATH

SCREEN, WINDOW = "1920x1080", ("--windowed", "1280x720")
COLOURS, STRIDE = 40, 499
"""A screen that shows fewer colours, in every so many pixels, is still blank."""
SETTLE_SECONDS, WATCH_SECONDS = 35, 20
PEERS = {"GCompris": [GCOMPRIS, "-w", "--software-renderer"], "TuxMath": [TUXMATH, "-w"]}
Command = Sequence[str | Path]


def first_picture(command: Command, home: Path) -> float:
    with virtual_desktop(SCREEN, managed=False) as desktop:
        pixels, start = outside.pixels_of(desktop), time.monotonic()
        with outside.started(command, desktop, home):
            while len(set(pixels[::STRIDE])) < COLOURS:
                if time.monotonic() - start > 30:
                    sys.exit(f"{command[0]} showed no picture")
                time.sleep(0.002)
            return time.monotonic() - start


def left_alone(
    commands: dict[str, Command], on_farm: Command, home: Path
) -> dict[str, list[float]]:
    """Megabytes, and the percentage of a core."""
    with ExitStack() as stack:
        processes = {}
        for name, command in commands.items():
            desktop = stack.enter_context(virtual_desktop(SCREEN, managed=False))
            processes[name] = stack.enter_context(outside.started(command, desktop, home))
        desktop = stack.enter_context(virtual_desktop(SCREEN))
        game = stack.enter_context(
            running(Program(on_farm, outside.plain_environment(home)), desktop)
        )
        game.tap("practice", "farm")
        processes["on the full farm"] = game.process.pid
        time.sleep(SETTLE_SECONDS)
        before = {name: outside.cpu_seconds(process) for name, process in processes.items()}
        time.sleep(WATCH_SECONDS)
        return {
            name: [
                outside.megabytes(process),
                100 * (outside.cpu_seconds(process) - before[name]) / WATCH_SECONDS,
            ]
            for name, process in processes.items()
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", type=Path, help="the Linux package's piggy-bank")
    parser.add_argument("--starts", type=int, default=15)
    options = parser.parse_args()
    game = options.executable.absolute()
    outside.need(str(game), GCOMPRIS, TUXMATH)
    with TemporaryDirectory() as scratch:
        home = Path(scratch)
        saves = [outside.saved(full_farm(), home / name) for name in ("title", "farm")]
        with_a_farm, on_farm = ([game, *WINDOW, "--data-dir", save] for save in saves)
        commands: dict[str, Command] = {
            "Piggy Bank": [game, *WINDOW],
            "with a full farm saved": with_a_farm,
            **PEERS,
        }
        turns = [
            {name: first_picture(command, home) for name, command in commands.items()}
            for _ in range(options.starts)
        ]
        rows = left_alone(commands, on_farm, home)
    for name, row in rows.items():
        row += [1000 * median(turn[name] for turn in turns)] if name in commands else []
    best = [min(column) for column in zip(*(rows[peer] for peer in PEERS), strict=True)]
    print(f"{'':24}{'memory, MB':>18}{'idle CPU, %':>18}{'first picture, ms':>18}")
    for name, row in rows.items():
        cells = (f"{one:.2f} ({one / peer:.2f}×)" for one, peer in zip(row, best, strict=False))
        print(f"{name:24}" + "".join(f"{cell:>18}" for cell in cells))
    print("Each ratio is to the better of the two peers.")


if __name__ == "__main__":
    main()
