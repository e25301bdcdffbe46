"""The toddler test: `python -m tools.harness.monkey --events 1000000 --seed 1`.

Random gestures go through pygame's own queue into the real game, which is restarted now and
then. Any exception, illegal move, dead end, lost save or way into the corner ends the run.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Set
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from piggy_bank.family.family import Family
from piggy_bank.family.people import Age, Animal, Help, Lesson, Person
from piggy_bank.family.seats import Table
from piggy_bank.family.settings import Pace, Settings
from piggy_bank.pigs.characters import Pig
from piggy_bank.practice.places import Place
from piggy_bank.practice.progress import Sitting
from piggy_bank.practice.skills import LEVELS
from piggy_bank.rules.cards import DECKS
from piggy_bank.rules.game import PLAYERS
from piggy_bank.rules.modes import Mode
from piggy_bank.speech.language import languages
from tools.harness.gestures import Gestures
from tools.harness.puppet import Puppet, Record
from tools.harness.referee import KINDS, Referee, require

SIZE = 480, 270
EVENTS_A_START, STARTS_A_FAMILY = 1000, 4
"""On average."""
SPEED = 2
"""Above 1, the game waits for its background work, so that a seed always plays the same way."""
GAPS = 0, 0, 0.008, 0.025, 0.05, 0.1, 3600
"""Real seconds between two events. The last is a laptop asleep."""
DRAWN = 0.02
MOST_TAPS = 120
"""Within this many, a player who only follows the way on must get somewhere."""


def random_family(number: int, rng: Random) -> Family:
    """Any twelve in a row have every size of table with every kind of help."""
    players, helps = PLAYERS[number % len(PLAYERS)], [*Help]
    first, *others = rng.sample([*Animal], 3)
    seats = [first, *rng.sample([*others, *Pig], players - 1)]
    rng.shuffle(seats)
    settings = Settings(
        captions=rng.random() < 0.3,
        less_motion=rng.random() < 0.3,
        pace=rng.choice([*Pace]),
        sunset=rng.choice((1, 15)),
        language=rng.choice(languages()),
    )
    table = Table(tuple(seats), rng.choice([*DECKS]), 2, rng.choice([*Mode]))
    family = Family(settings=settings, table=table)
    for animal in family.next_table.animals:
        person = family.people[animal] = Person(animal, rng.choice([*Age]))
        person.progress.start_level = rng.choice([*LEVELS])
        person.progress.sitting = Sitting(rng.choice([*Place]))
        person.lessons = {lesson for lesson in Lesson if rng.random() < 0.6}
        person.belongings.earn(rng.randrange(40), may_shop=rng.random() < 0.5)
    family.people[first].chosen_help = helps[number % len(helps)]
    return family


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        self.events = 0
        self.seen: Counter[str] = Counter()
        """How often each scene, kind of record, game, size of table and kind of help was met."""
        self._folder, self._rng = folder, Random(seed)

    def run(self, events: int, enough: Set[str] | None = None) -> None:
        """Stop after `events`, or as soon as it has seen `enough`."""
        for number in count():
            family, referee = random_family(number, self._rng), Referee()
            for start in range(self._rng.randint(1, 2 * STARTS_A_FAMILY - 1)):
                if self.events >= events or (enough and enough <= self.seen.keys()):
                    return
                seed = self._rng.getrandbits(32)
                puppet = Puppet(self._folder / str(number), None if start else family, SIZE, seed)
                try:
                    _check_nothing_lost(family, puppet)
                    referee.check(puppet.family)
                    self._pester(puppet, self._rng.randint(1, 2 * EVENTS_A_START))
                    if self._rng.random() < 0.5:  # else it is closed in the thick of things
                        _find_the_way_on(puppet)
                finally:
                    puppet.close()
                self._review(puppet, referee)
                family = puppet.family

    def _pester(self, puppet: Puppet, events: int) -> None:
        app, rng, gestures = puppet.app, self._rng, Gestures(puppet, self._rng)
        app.speed, last = SPEED, self.events + events
        earned = [(person, _earnings(person)) for person in puppet.family.people.values()]
        pygame.event.clear()
        while self.events < last:
            for event in gestures.any():
                pygame.event.post(event)
                self.events += 1
                if gap := rng.choice(GAPS):
                    app.step(gap)
            stale = app.window.surface.size != app.director.viewport.size
            if stale or rng.random() < DRAWN:
                app.draw()
            require(app.running, "the game quit")
            self._note_the_table(puppet)
        app.step(0)
        for person, before in earned:  # by identity, since they may have changed their animal
            here = person is puppet.family.people.get(person.animal) or person.newcomer
            require(here and before <= _earnings(person), "something was erased")

    def _note_the_table(self, puppet: Puppet) -> None:
        if puppet.scene == "table" and puppet.ways_on() and (match := puppet.family.match):
            self.seen[f"players {len(match.table.seats)}"] += 1
            self.seen[f"mode {match.game.mode}"] += 1
            if (who := match.table.seats[match.game.turn]) in puppet.family.people:
                self.seen[f"help {puppet.family.people[Animal(who)].help}"] += 1

    def _review(self, puppet: Puppet, referee: Referee) -> None:
        records = puppet.records()
        referee.follow(records)
        referee.check(puppet.family)
        self.seen["starts"] += 1
        for record in records:
            if record["kind"] in ("scene", "activity"):
                self.seen[f"{record['kind']} {record['name']}"] += 1
            elif record["kind"] in KINDS:
                self.seen[f"record {record['kind']}"] += 1
        require(not self.seen["scene grown_ups"], "the monkey got into the grown-ups' corner")
        puppet.trace_file.unlink()


def _earnings(person: Person) -> set[object]:
    own = person.belongings
    return {*own.owns.items(), *range(own.earned), *person.progress.facts}


def _check_nothing_lost(before: Family, restarted: Puppet) -> None:
    now = restarted.family
    require(not restarted.context.store.trouble, f"{restarted.context.store.trouble}")
    require((now.match, now.settings) == (before.match, before.settings), "the game was not kept")
    kept, had = (
        {who: _earnings(one) for who, one in each.people.items() if not one.newcomer}
        for each in (now, before)
    )
    require(kept == had, "coins, things or progress were not kept")


def _find_the_way_on(puppet: Puppet) -> None:
    """From wherever the monkey has left it, to a move in a game or to another problem."""
    puppet.send(pygame.WINDOWRESTORED)
    puppet.app.draw()
    with puppet.trace_file.open("rb") as trace:
        trace.seek(0, 2)
        for taps in range(MOST_TAPS):
            puppet.until(puppet.ways_on)
            ways = puppet.ways_on()
            # Each twice, for the second look.
            puppet.tap((puppet.right_ways() or ways[taps // 2 % len(ways) :])[0])
            records: list[Record] = [*map(json.loads, trace)]
            if any(record["kind"] in (*KINDS, "activity") for record in records):
                return
    require(False, f"a dead end in {puppet.scene}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.harness.monkey", description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    began = time.monotonic()
    with TemporaryDirectory() as folder:
        monkey = Monkey(Path(folder), options.seed)
        try:
            monkey.run(options.events)
        finally:
            for name, times in sorted(monkey.seen.items()):
                print(f"{name:24}{times:>9,}")
            print(f"{monkey.events:,} events in {time.monotonic() - began:.0f} s")
    print("No fault found.")


if __name__ == "__main__":
    main()
