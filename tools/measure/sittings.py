"""How long a sitting takes, on the game's clock: `python -m tools.measure.sittings`."""

import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import mean

from piggy_bank.family.people import Animal
from piggy_bank.practice.places import Place
from piggy_bank.practice.progress import SITTING_LENGTH, Sitting
from tools.harness.puppet import Puppet
from tools.harness.scenarios import at_level

Child = Callable[[Puppet, Random], str]
LEVELS, SEEDS = (1, 3, 5), range(3)
NOWHERE = 640, 154


def _right_after(thinking: float, handling: float) -> Child:
    def choose(puppet: Puppet, rng: Random) -> str:
        way = puppet.rightly(puppet.ways_on())
        puppet.wait(handling if way.startswith("piece-") else thinking)
        return way

    return choose


quick_child, steady_child = _right_after(1, 0.3), _right_after(7, 1.2)


def tapper(puppet: Puppet, rng: Random) -> str:
    """Taps anything at once, and taps on nothing twice a second to hurry things along."""
    puppet.on_frame = lambda: puppet.click(NOWHERE) if rng.random() < 1 / 30 else None
    return rng.choice(puppet.ways_on())


def seconds_of_a_sitting(child: Child, place: Place, level: int, seed: int) -> float:
    family, rng = at_level(level), Random(seed)
    family.people[Animal.SHEEP].progress.sitting = Sitting(place)
    with (
        tempfile.TemporaryDirectory() as data,
        closing(Puppet(Path(data), family, seed=seed)) as puppet,
    ):
        puppet.tap("practice", "go")
        puppet.play_until(
            lambda: sum(one["right"] for one in puppet.records("answered")) == SITTING_LENGTH,
            lambda _: child(puppet, rng),
        )
        began: float = puppet.records("sitting")[0]["t"]
        return puppet.context.trace.now - began


def main() -> None:
    children = {"quick": quick_child, "steady": steady_child, "tapper": tapper}
    print(f"{'Mean seconds':12}", *(f"{name:>8}" for name in children))
    for place in Place:
        means = (
            mean(
                seconds_of_a_sitting(child, place, level, seed)
                for level in LEVELS
                for seed in SEEDS
            )
            for child in children.values()
        )
        print(f"{place:12}", *(f"{seconds:8.0f}" for seconds in means), flush=True)


if __name__ == "__main__":
    main()
