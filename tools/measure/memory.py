"""Resident memory over 100 games in one run: `python -m tools.measure.memory`. Linux only."""

import mmap
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

from tools.harness.puppet import Puppet
from tools.harness.scenarios import SEATS, family_at

DRAW_EVERY = 8
"""Frames. Enough to paint every picture, and it takes minutes instead of an hour."""


def resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6


def main() -> None:
    frames, pick = count(), Random(1).choice
    with (
        tempfile.TemporaryDirectory() as data,
        closing(Puppet(Path(data), family_at(SEATS[2]))) as puppet,
    ):
        puppet.app.soundtrack.mixer.open()
        puppet.on_frame = lambda: None if next(frames) % DRAW_EVERY else puppet.app.draw()
        for game in range(1, 101):
            puppet.play_until(lambda: puppet.scene == "table", pick)
            puppet.play_until(lambda: puppet.scene == "winner", pick)
            if game % 10 == 0:
                print(f"after {game} games: {resident_mb():.1f} MB", flush=True)


if __name__ == "__main__":
    main()
