"""A simulated child's month on the farm: `python -m tools.measure.month`.

They finish a sitting or a game twice a day, and buy whenever they can. With `--save DIR --day N`
it writes their save on that day instead, to be opened with `--data-dir DIR`.
"""

import argparse
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from piggy_bank.family.belongings import FOR_A_PROBLEM
from piggy_bank.family.family import Family
from piggy_bank.family.people import Age, Animal, Person
from piggy_bank.family.stall import affordable
from piggy_bank.practice import sitting as sittings
from piggy_bank.practice.mastery import note_first_try
from piggy_bank.practice.needs import Needs
from piggy_bank.storage.store import Store
from tools.measure.learners import slips

VISITS_A_DAY, DAYS = 2, 30
Taste = Callable[[dict[str, int], Random], str]
"""Picks from the things that can be afforded, given their prices."""
TASTES: dict[str, Taste] = {
    "any": lambda prices, rng: rng.choice([*prices]),
    "cheapest": lambda prices, _: min(prices, key=prices.__getitem__),
    "dearest": lambda prices, _: max(prices, key=prices.__getitem__),
}


class Visit(NamedTuple):
    day: int
    bought: str | None
    family: Family
    """As it stands just afterwards; it changes as the month goes on."""


def visits(age: int, taste: str = "any", seed: int = 1) -> Iterator[Visit]:
    """A sitting and a game, turn about, without end."""
    family, rng = Family(), Random(f"{age}/{seed}")
    child = family.welcome(Animal.SHEEP, Age(age))
    child.newcomer = False
    for number in count():
        child.celebrated |= {*child.progress.mastered}
        if number % 2:
            child.progress.visits += 1
            family.reward(family.next_table)
        else:
            _practise(child, rng)
        prices = {thing: child.belongings.shelf[thing] for thing in affordable(child)}
        if bought := TASTES[taste](prices, rng) if prices else None:
            child.belongings.buy(bought)
        yield Visit(1 + number // VISITS_A_DAY, bought, family)


def family_on(day: int, age: int) -> Family:
    """At the end of that day."""
    return next(islice(visits(age), day * VISITS_A_DAY - 1, None)).family


def month(age: int, taste: str, seed: int) -> tuple[float, int]:
    """The share of the month's visits that bring something new, and the day of the last thing."""
    new = []
    for visit in visits(age, taste, seed):
        new.append(bool(visit.bought))
        if visit.family.children[0].belongings.has_everything:
            break
    return sum(new[: DAYS * VISITS_A_DAY]) / (DAYS * VISITS_A_DAY), visit.day


def _practise(child: Person, rng: Random) -> None:
    progress, last = child.progress, False
    sitting = sittings.begin(progress, Needs(progress, child.age).suggested_place)
    while not last:
        problem = sittings.open_problem(progress, sitting, child.age, rng)
        note_first_try(progress, problem, slips(problem, problem.row(rng), rng))
        last = sittings.finish_problem(progress, sitting)
        child.belongings.earn(FOR_A_PROBLEM, may_shop=last)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20, help="for each age and taste")
    parser.add_argument("--save", type=Path, metavar="DIR", help="a folder with no save in it")
    parser.add_argument("--day", type=int, default=DAYS)
    parser.add_argument("--age", type=int, choices=(4, 5, 6, 7), default=5)
    options = parser.parse_args()
    if min(options.runs, options.day) < 1:
        parser.error("--runs and --day must be at least 1")
    if options.save:
        if any(options.save.glob("save*")):
            parser.error(f"{options.save} already holds a save")
        options.save.mkdir(parents=True, exist_ok=True)
        with closing(Store(options.save)) as store:
            store.write(family_on(options.day, options.age)).wait()
        return
    for age in (4, 6):
        for taste in TASTES:
            shares, days = zip(*(month(age, taste, n) for n in range(options.runs)), strict=True)
            print(
                f"age {age}, {taste:9} new on {min(shares):.0%} to {max(shares):.0%} of visits;"
                f" the last thing on day {min(days)} to {max(days)}"
            )


if __name__ == "__main__":
    main()
