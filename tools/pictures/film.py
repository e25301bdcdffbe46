"""Film a turn and a purchase, for the README: `python -m tools.pictures.film docs/play.gif`.

It needs ffmpeg. Name a `.png` instead to get a strip of frames, for judging motion.
"""

import argparse
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path

from tools.harness.puppet import Puppet  # isort: skip (it chooses SDL's drivers, so it comes first)

import pygame

from piggy_bank.family.family import Family
from piggy_bank.family.people import Animal
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.cards import Special
from tools.harness.scenarios import family_at, holding
from tools.measure.month import family_on

WIDTH, HEIGHT, EVERY = 800, 450, 4
FILTERS = {
    ".gif": "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle",
    ".png": "fps=3,scale=320:-1,tile=8x12",
}


Action = Callable[[Puppet], None]


def shot(family: Family, get_ready: Action, act: Action) -> bytes:
    film, ticks = bytearray(), count()
    with (
        tempfile.TemporaryDirectory() as data,
        closing(Puppet(Path(data), family, (WIDTH, HEIGHT))) as puppet,
    ):

        def shoot() -> None:
            if next(ticks) % EVERY == 0:
                film.extend(pygame.image.tobytes(puppet.picture(), "RGB"))

        get_ready(puppet)
        puppet.until(puppet.ways_on)
        puppet.wait(0.2)
        puppet.on_frame = shoot
        puppet.wait(0.8)
        act(puppet)
    return bytes(film)


def at_the_table() -> bytes:
    def play(puppet: Puppet) -> None:
        puppet.tap("card-3")
        puppet.play_until(lambda: puppet.scene == "round_end", max)
        puppet.wait(5)

    family = family_at((Animal.SHEEP, Pig.GENTLE, Pig.STEADY))
    holding(family, 2, 5, Special.OINK_OINK, 3, 4, room=6)
    return shot(family, lambda puppet: puppet.tap("go"), play)


def shopping() -> bytes:
    def buy(puppet: Puppet) -> None:
        puppet.tap("buy-pony")
        while not puppet.records("bought"):
            puppet.until(puppet.right_ways)
            puppet.tap(*puppet.right_ways())
            puppet.wait(0.4)
        puppet.until(lambda: "place-pond" in puppet.targets)
        puppet.tap("place-hen-house")
        puppet.wait(1.4)

    family = family_on(9, age=4)
    own = family.children[0].belongings
    own.owns.pop("pony", None)
    own.earn(12 - own.savings, may_shop=True)
    own.shelf, own.wearing = {"pony": 7}, ("party-hat",)
    return shot(family, lambda puppet: puppet.tap("practice", "stall"), buy)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    file = parser.parse_args().file
    source = f"-f rawvideo -pix_fmt rgb24 -s {WIDTH}x{HEIGHT} -r {60 // EVERY} -i -"
    command = ["ffmpeg", "-y", "-v", "error", *source.split(), "-vf", FILTERS[file.suffix], file]
    subprocess.run(command, input=at_the_table() + shopping(), check=True)


if __name__ == "__main__":
    main()
