"""Kill the real game at random moments of play: `python -m tools.harness.kill_test --kills 200`.

At each restart the save must be whole, with every answer, coin and thing that the trace has shown,
and no coin that it has not. It must be at the position that the trace has reached or, since a kill
may lose the last record, one move beyond. Needs a virtual desktop (desktop.py).
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from piggy_bank.family.belongings import FOR_A_GAME
from piggy_bank.family.family import Family
from piggy_bank.family.people import Age
from piggy_bank.speech import lines
from piggy_bank.storage.codec import decode
from tools.harness.desktop import Desktop, virtual_desktop
from tools.harness.referee import KINDS, Referee, require
from tools.harness.ways import side_trips, ways_on

Record = dict[str, Any]

SPEED = 60
MEAN_SECONDS = 1.2
"""From the first target to the kill. A few lives are long enough for a whole sitting."""
PRACTISING, RIGHT, WANDERING = 0.5, 0.8, 0.5
KILLS_A_FAMILY = 25


class Household:
    """One save, with the one person that a first start makes, through many kills."""

    def __init__(self, desktop: Desktop, folder: Path, rng: Random, seen: Counter[str]) -> None:
        self._desktop, self._folder, self._rng, self._seen = desktop, folder, rng, seen
        self._referee = Referee()
        self._lives = self._earned = self._pending = self._for_a_game = 0
        self._paid: dict[str, int] = {}
        self._facts: set[str] = set()
        folder.mkdir()

    def live(self, seconds: float) -> None:
        """Start the game, check what it opens with, play, and kill it."""
        self._lives += 1
        trace, found = self._folder / f"trace-{self._lives}.jsonl", self._save()
        trace.touch()
        command = [sys.executable, "-m", "piggy_bank", "--windowed=640x360", f"--speed={SPEED}"]
        command += [f"--data-dir={self._folder}", f"--trace={trace}"]
        command += [f"--seed={self._rng.getrandbits(32)}"]
        env = {**os.environ, "DISPLAY": self._desktop.display, "LC_ALL": "C"}
        env |= {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        with subprocess.Popen(command, env=env) as game:
            try:
                while game.poll() is None and b"targets" not in trace.read_bytes():
                    time.sleep(0.01)
                require(game.poll() is None, "the game did not start")
                self._play(trace, seconds)
                require(game.poll() is None, "the game stopped by itself")
            finally:
                game.kill()
        records = [*map(json.loads, trace.read_bytes().splitlines())]
        self._check(found)
        scene = self._take(records)
        self._seen[f"killed in {scene}"] += seconds > 0

    def _save(self) -> Family:
        path = self._folder / "save.json"
        return decode(path.read_bytes()) if path.exists() else Family()

    def _play(self, trace: Path, seconds: float) -> None:
        window = self._desktop.window()
        practise = self._rng.random() < PRACTISING
        end, targets, right = time.monotonic() + seconds, {}, []
        with trace.open("rb") as file:
            while time.monotonic() < end:
                for line in file.readlines():
                    with suppress(ValueError):  # a line that is still being written
                        if (record := json.loads(line))["kind"] == "targets":
                            targets = {one["id"]: one["rect"] for one in record["targets"]}
                            right = [one["id"] for one in record["targets"] if "right" in one]
                if names := ways_on(targets):
                    name = self._rng.choice(
                        right if right and self._rng.random() < RIGHT else names
                    )
                    aside = side_trips(targets)
                    if aside and self._rng.random() < WANDERING:
                        name = self._rng.choice(aside)
                    x, y, w, h = targets.get("practice" if practise else name, targets[name])
                    self._desktop.click(window, x + w // 2, y + h // 2)
                time.sleep(0.01)

    def _check(self, family: Family) -> None:
        aside = [*self._folder.glob("save.*-[0-9]*.json")]
        require(not aside, f"a save was set aside: {aside}")
        self._seen["last records lost"] += self._referee.catch_up(family)
        self._referee.check(family)
        people = family.people.values()
        kept = {fact for person in people for fact in person.progress.facts}
        require(self._facts <= kept, f"the answers to {self._facts - kept} were lost")
        self._facts = kept
        self._check_the_books(family)

    def _check_the_books(self, family: Family) -> None:
        """The kill may have come between the last earning, or purchase, and its record or save."""
        owns = {
            thing: paid
            for one in family.people.values()
            for thing, paid in one.belongings.owns.items()
        }
        require(self._paid.items() <= owns.items(), "a thing that was bought was lost")
        require(len(owns) <= len(self._paid) + 1, "things came from nowhere")
        accounted = sum(one.belongings.savings for one in family.people.values()) + sum(
            owns.values()
        )
        possible = self._earned, self._earned + self._pending
        require(accounted in possible, f"{accounted} coins are saved or spent, not {possible}")
        self._earned, self._pending, self._paid = accounted, 0, owns

    def _note_coins(self, record: Record, scene: str) -> None:
        """A coin is saved by the time that its problem has been cleared away."""
        kind = record["kind"]
        if kind == "answered" and record["right"] and scene == "practice":
            self._pending = 1
        elif kind == "family":
            self._for_a_game = sum(
                FOR_A_GAME for one in record["people"] if one["age"] != Age.GROWN_UP
            )
        elif kind == "win":
            self._earned, self._pending = self._earned + self._for_a_game, 0
        elif kind == "bought":
            self._paid[record["thing"]] = record["price"]
        elif kind == "scene" and record["name"] == "round_end":
            self._pending = self._for_a_game
        elif kind in ("activity", "scene") and self._pending == 1:
            self._earned, self._pending = self._earned + 1, 0

    def _take(self, records: list[Record]) -> str:
        """Follow the game and note what the child is shown to earn. Give the last scene."""
        self._referee.follow(records)
        scene, fact, tried = "nothing", "", set()
        for record in records:
            kind, text = record["kind"], record.get("text", "")
            if kind == "scene":
                scene = record["name"]
                self._seen[f"reached {scene}"] += 1
            elif kind == "activity":  # the problem before it is done with
                self._facts |= tried
                fact = record["question"].split()[1] if record["name"] == "add_two_cards" else ""
            elif kind == "answered" and fact and scene == "practice":
                tried.add(fact)
            self._note_coins(record, scene)
            self._seen["sittings finished"] += text == lines.ALL_DONE.wording
            if kind == "game":
                self._seen[f"games of {record['mode']}"] += 1
            if kind in (*KINDS, "activity", "bought"):
                self._seen[f"record {kind}"] += 1
        return scene


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.harness.kill_test", description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, seen, began = Random(options.seed), Counter[str](), time.monotonic()
    with TemporaryDirectory() as folder, virtual_desktop() as desktop:
        try:
            for done in range(0, options.kills, KILLS_A_FAMILY):
                household = Household(desktop, Path(folder, str(done)), rng, seen)
                for _ in range(min(KILLS_A_FAMILY, options.kills - done)):
                    household.live(rng.expovariate(1 / MEAN_SECONDS))
                household.live(0)  # to check the last kill
        finally:
            for name, times in sorted(seen.items()):
                print(f"{name:24}{times:>7,}")
    print(f"{options.kills} kills in {time.monotonic() - began:.0f} s. No fault found.")


if __name__ == "__main__":
    main()
