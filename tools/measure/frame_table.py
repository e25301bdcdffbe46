"""Which tours are timed, and the table of their frames."""

import re
from collections.abc import Iterable, Mapping
from math import ceil

from tools.harness.scenarios import Scenario, scenarios

REPEATED = "2-", "3-", "4-classic", "4-fives", "farm-day"
"""Tours that show nothing new."""


def timed_tours(prefixes: Iterable[str]) -> list[Scenario]:
    """Those named, else all. Of an activity's tours, the last, which has the largest numbers."""
    tours = {re.sub(r"^(practice-\w+)-.*", r"\1", one.name): one for one in scenarios()}.values()
    if named := tuple(prefixes):
        return [one for one in tours if one.name.startswith(named)]
    return [one for one in tours if not one.name.startswith(REPEATED)]


def table(heading: str, times: Mapping[str, list[float]]) -> str:
    rows = [f"{heading:26} {'frames':>7} {'median':>7} {'99%':>7} {'worst':>7}"]
    every = [time for frames in times.values() for time in frames]
    for scene, frames in {**times, "all": every}.items():
        ranked = sorted(frames)
        median, p99, worst = (ranked[ceil(q * len(ranked)) - 1] for q in (0.5, 0.99, 1))
        rows.append(f"{scene:26} {len(ranked):7} {median:7.1f} {p99:7.1f} {worst:7.1f}")
    return "\n".join(rows)
