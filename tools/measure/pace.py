"""Measure the game's pace from its trace: `python -m tools.measure.pace`.

A careful player, who takes a second over each choice, plays whole games at the real clock's rate.
"""

import argparse
import tempfile
from collections import defaultdict
from contextlib import closing
from itertools import pairwise, product
from pathlib import Path
from random import Random
from statistics import mean

from piggy_bank.family.family import Family
from piggy_bank.family.people import Animal
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.cards import DECKS
from piggy_bank.rules.modes import Mode
from piggy_bank.speech.language import languages
from tools.harness.puppet import Puppet, Record
from tools.harness.scenarios import SEATS, family_at

CHOOSING_SECONDS = 1
THREE_PIGS = (Animal.SHEEP, *Pig)


def careful_game(family: Family, seed: int) -> list[Record]:
    rng = Random(seed)
    with (
        tempfile.TemporaryDirectory() as data,
        closing(Puppet(Path(data), family, seed=seed)) as puppet,
    ):

        def choose(ways: list[str]) -> str:
            puppet.wait(CHOOSING_SECONDS)
            game = puppet.family.match.game
            fitting = [f"card-{place}" for place in game.fitting]
            return rng.choice(fitting or ways)

        puppet.tap("go", "go")
        puppet.play_until(lambda: puppet.scene == "winner", choose)
        puppet.until(puppet.ways_on)
        return puppet.records()


def spans(records: list[Record]) -> dict[str, list[float]]:
    """Seconds that each kind of thing took, for a person in seat 0 among pigs."""
    found: dict[str, list[float]] = defaultdict(list)
    starts = [r for r in records if r["kind"] == "turn" or r.get("name") in ("round_end", "winner")]
    taps = iter(r["t"] for r in records if r["kind"] in ("play", "swap") and r["seat"] == 0)
    waited = 0.0
    for start, end in pairwise(starts):
        seconds = end["t"] - start["t"]
        if start["kind"] == "scene":
            waited = 0
            if end["kind"] == "turn":
                found["round's end and deal"].append(seconds)
        elif start["seat"]:
            found["pig's turn"].append(seconds)
            waited += seconds
        else:
            found["person's turn"].append(end["t"] - next(taps))
            if waited:
                found["child's wait"].append(waited)
            waited = 0
    began = next(record["t"] for record in records if record["kind"] == "game")
    found["game"].append(records[-1]["t"] - began)
    return found


def measure(family: Family, seeds: range) -> dict[str, list[float]]:
    every: dict[str, list[float]] = defaultdict(list)
    for seed in seeds:
        for name, seconds in spans(careful_game(family, seed)).items():
            every[name] += seconds
    return every


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--mode", type=Mode, choices=Mode, default=Mode.ADD)
    flags = parser.parse_args()
    for language, seats, deck in product(languages(), (SEATS[2], THREE_PIGS), DECKS):
        family = family_at(seats, deck, mode=flags.mode)
        family.settings.language = language
        figures = sorted(measure(family, range(flags.games)).items())
        text = "; ".join(f"{name} {mean(s):.1f} ({max(s):.1f})" for name, s in figures)
        print(f"{language}, {len(seats)} seats, {deck}: mean (longest) {text}", flush=True)


if __name__ == "__main__":
    main()
