"""Kill the real game at random moments of play: `python -m tools.kill_test --kills 200`.

After each kill the save must be whole, at the position that the trace has reached, with every
answer and prize that the trace has shown. Needs Xvfb, openbox and xdotool.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from piggy_bank.speech import lines
from piggy_bank.storage.codec import decode
from piggy_bank.storage.people import Prize
from piggy_bank.storage.save import Save
from tools.desktop import Desktop, virtual_desktop
from tools.referee import KINDS, Referee, require

Record = dict[str, Any]

SPEED = 60
MEAN_SECONDS = 1.2
"""From the first picture to the kill. A few lives are long enough for a whole sitting."""
PRACTISING = 0.35
KILLS_A_FAMILY = 25
WAY_ON = re.compile(r"go|step|card-\d|answer-\w+")
SUM = re.compile(r"(\d+) plus (\d+) makes \d+\.")


class Family:
    """One save, with the one child that a first start makes, through many kills."""

    def __init__(self, desktop: Desktop, folder: Path, rng: Random, seen: Counter[str]) -> None:
        self._desktop, self._folder, self._rng, self._seen = desktop, folder, rng, seen
        self._referee = Referee()
        self._lives = self._prizes = 0
        self._facts: set[str] = set()
        folder.mkdir()

    def live_and_die(self) -> None:
        self._lives += 1
        trace = self._folder / f"trace-{self._lives}.jsonl"
        trace.touch()
        command = [sys.executable, "-m", "piggy_bank", "--windowed=640x360", f"--speed={SPEED}"]
        command += [f"--data-dir={self._folder}", f"--trace={trace}", f"--seed={self._seed()}"]
        env = {**os.environ, "DISPLAY": self._desktop.display, "LC_ALL": "C"}
        env |= {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        with subprocess.Popen(command, env=env) as game:
            try:
                self._play(trace, self._rng.expovariate(1 / MEAN_SECONDS))
                require(game.poll() is None, "the game stopped by itself")
            finally:
                game.kill()
        self._check([*map(json.loads, trace.read_bytes().splitlines())])

    def _seed(self) -> int:
        return self._rng.getrandbits(32)

    def _play(self, trace: Path, seconds: float) -> None:
        window = self._desktop.window()
        practise = self._rng.random() < PRACTISING
        end, targets = time.monotonic() + seconds, {}
        with trace.open("rb") as file:
            while time.monotonic() < end:
                for line in file.readlines():
                    with suppress(ValueError):  # a line that is still being written
                        if (record := json.loads(line))["kind"] == "targets":
                            targets = {one["id"]: one["rect"] for one in record["targets"]}
                names = [*filter(WAY_ON.fullmatch, targets)]
                if names:
                    name = self._rng.choice(names)
                    x, y, w, h = targets.get("practice" if practise else name, targets[name])
                    self._desktop.click(window, x + w // 2, y + h // 2)
                time.sleep(0.01)

    def _check(self, records: list[Record]) -> None:
        path = self._folder / "save.json"
        save = decode(path.read_bytes()) if path.exists() else Save()
        require(not [*self._folder.glob("save.damaged*")], "a save was set aside")
        self._referee.follow(records)
        self._referee.check(save)
        self._note(records)
        people = save.people.values()
        kept = {fact for person in people for fact in person.progress.runs}
        require(self._facts <= kept, f"the answers to {self._facts - kept} were lost")
        prizes = sum(len(person.prizes) for person in people)
        require(prizes >= min(self._prizes, len(Prize)), "a prize was lost")
        self._facts, self._prizes = kept, prizes

    def _note(self, records: list[Record]) -> None:
        """What the child has been shown to have earned."""
        scene, solved = "nothing", set()
        for record in records:
            kind, text = record["kind"], record.get("text", "")
            if kind == "scene":
                scene = record["name"]
            elif kind == "activity":  # the problem before it is done with
                self._facts |= solved
            elif scene == "practice" and (said := SUM.fullmatch(text)):
                solved.add(f"{said[1]}+{said[2]}")
            self._prizes += kind == "win" or text == lines.ALL_DONE.wording
            self._seen["sittings finished"] += text == lines.ALL_DONE.wording
            if kind in (*KINDS, "activity"):
                self._seen[f"record {kind}"] += 1
        self._seen[f"killed in {scene}"] += 1


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.kill_test", description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, seen, began = Random(options.seed), Counter[str](), time.monotonic()
    with TemporaryDirectory() as folder, virtual_desktop() as desktop:
        try:
            for kill in range(options.kills):
                if kill % KILLS_A_FAMILY == 0:
                    family = Family(desktop, Path(folder, str(kill)), rng, seen)
                family.live_and_die()
        finally:
            for name, times in sorted(seen.items()):
                print(f"{name:24}{times:>7,}")
    print(f"{options.kills} kills in {time.monotonic() - began:.0f} s. No fault found.")


if __name__ == "__main__":
    main()
