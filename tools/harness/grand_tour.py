"""Play all of a built game in a real window: `python -m tools.harness.grand_tour EXECUTABLE`.

In each language, every kind of problem is answered rightly with the mouse and with the keys, and
then wrongly until the way is lit. Each game is played with two, three and four players, every deck
and every kind of help, killed in the middle, and carried on to its end under the referee.
"""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from subprocess import SubprocessError
from tempfile import TemporaryDirectory

from piggy_bank.family.family import Family
from piggy_bank.family.people import Help
from piggy_bank.practice.problem import Problem
from piggy_bank.rules.cards import DECKS
from piggy_bank.rules.modes import Mode
from piggy_bank.storage.codec import decode, encode
from tools.harness.desktop import Desktop, virtual_desktop
from tools.harness.driver import PlayError, Program, RunningGame, built, running
from tools.harness.playthrough import FLAGS, LOCALES, check_language, count_spoken_totals, way_on
from tools.harness.referee import FaultError, Referee, require
from tools.harness.scenarios import SEATS, facing, family_at, sample_problems
from tools.harness.ways import ways_on

PLAYS_BEFORE_THE_KILL = 4


class GrandTour:
    def __init__(self, program: Program, desktop: Desktop, language: str, folder: Path) -> None:
        self._program, self._desktop, self._language = program, desktop, language
        self._save, self._rng = folder / "save.json", Random(1)

    def answer(self, problem: Problem, by_keys: bool = False, rightly: bool = True) -> None:
        family = facing(problem)
        family.children[0].progress.shown.clear()
        with self._started(family) as game:
            game.by_keys = by_keys
            game.tap("practice", "farm")
            way = partial(way_on if rightly else self._wrong_way, game)
            game.play_until(lambda: len(game.all("activity")) > 1, way)
        tries = [record["right"] for record in game.all("answered")]
        require(game.all("activity")[0]["question"] == problem.question, "another was asked")
        require(tries[-1] and tries[0] is rightly, f"{problem.question} was judged {tries}")
        require(game.latest("family")["people"][0]["savings"] == 1, "it earned no coin")

    def play(self, family: Family) -> int:
        """Give the number of totals that were heard."""
        referee = Referee()
        with self._started(family) as game:
            anyhow = partial(self._any_way, game)
            game.play_until(lambda: len(game.all("play")) >= PLAYS_BEFORE_THE_KILL, anyhow)
        referee.follow(game.records)
        saved = decode(self._save.read_bytes())
        referee.catch_up(saved)
        referee.check(saved)
        with self._started() as game:
            game.play_until(lambda: game.scene == "winner", partial(self._any_way, game))
        referee.follow(game.records)
        require(game.all("win") and not game.all("game"), "the game was not carried on")
        return count_spoken_totals(game.records)

    @contextmanager
    def _started(self, family: Family | None = None) -> Iterator[RunningGame]:
        """On `family`, or as it was left. It ends by being killed."""
        if family:
            for file in self._save.parent.iterdir():
                file.unlink()
            self._save.write_bytes(encode(family))
        flags = *FLAGS, "--data-dir", str(self._save.parent)
        with running(
            self._program, self._desktop, *flags, LANGUAGE=LOCALES[self._language]
        ) as game:
            yield game
        check_language(game.all("say"), self._language)

    def _any_way(self, game: RunningGame) -> str | None:
        return self._rng.choice(ways_on(game.targets) or [None])

    def _wrong_way(self, game: RunningGame) -> str | None:
        """A built answer is handed in as soon as it is wrong."""
        wrong = [way for way in ways_on(game.targets) if way not in game.marked("right")]
        onwards = [way for way in wrong if way != "piece-back"]
        return "done" if "done" in wrong else self._rng.choice(onwards or [way_on(game)])


def tables() -> Iterator[Family]:
    """Each game meets every number of players, every deck and every kind of help."""
    for turn, mode in enumerate(Mode):
        decks, helps = [*DECKS][turn:] + [*DECKS][:turn], cycle(Help)
        for seats, deck in zip(SEATS.values(), decks, strict=True):
            family = family_at(seats, deck, 2, mode)
            for person in family.people.values():
                person.chosen_help = next(helps)
            yield family


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", help="such as dist/piggy-bank/piggy-bank")
    executable = parser.parse_args().executable
    problems = {type(problem): problem for problem in sample_problems()}.values()
    try:
        program = built(executable)
        for language in LOCALES:
            with virtual_desktop() as desktop, TemporaryDirectory() as scratch:
                tour = GrandTour(program, desktop, language, Path(scratch))
                for problem in problems:
                    tour.answer(problem)
                    tour.answer(problem, by_keys=True)
                    tour.answer(problem, rightly=False)
                print(f"{language}: {len(problems)} kinds of problem, three ways each", flush=True)
                totals = [*map(tour.play, tables())]
                print(f"{language}: {len(totals)} games outlived a kill; {sum(totals)} totals said")
    except (PlayError, FaultError, OSError, SubprocessError) as error:
        sys.exit(f"grand tour: {error}")


if __name__ == "__main__":
    main()
