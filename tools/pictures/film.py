"""Film a few turns of real play, for the README: `python -m tools.pictures.film docs/play.gif`.

It needs ffmpeg. Name a `.png` instead to get a strip of frames, for judging motion.
"""

import argparse
import subprocess
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path

from tools.harness.puppet import Puppet  # isort: skip (it chooses SDL's drivers, so it comes first)

import pygame

from piggy_bank.family.people import Animal
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.cards import Special
from tools.harness.scenarios import family_at, holding

WIDTH, HEIGHT, EVERY = 800, 450, 4
FILTERS = {
    ".gif": "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle",
    ".png": "fps=3,scale=320:-1,tile=6x9",
}


def frames() -> bytes:
    family = family_at((Animal.SHEEP, Pig.GENTLE, Pig.STEADY))
    holding(family, 2, 5, Special.OINK_OINK, 3, 4, room=6)
    film, ticks = bytearray(), count()
    with (
        tempfile.TemporaryDirectory() as data,
        closing(Puppet(Path(data), family, (WIDTH, HEIGHT))) as puppet,
    ):

        def shoot() -> None:
            if next(ticks) % EVERY == 0:
                film.extend(pygame.image.tobytes(puppet.picture(), "RGB"))

        puppet.tap("go")
        puppet.until(puppet.ways_on)
        puppet.wait(0.2)
        puppet.on_frame = shoot
        puppet.wait(0.8)
        puppet.tap("card-3")
        puppet.play_until(lambda: puppet.scene == "round_end", max)
        puppet.until(lambda: puppet.scene == "table")
    return bytes(film)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    file = parser.parse_args().file
    source = f"-f rawvideo -pix_fmt rgb24 -s {WIDTH}x{HEIGHT} -r {60 // EVERY} -i -"
    command = ["ffmpeg", "-y", "-v", "error", *source.split(), "-vf", FILTERS[file.suffix], file]
    subprocess.run(command, input=frames(), check=True)


if __name__ == "__main__":
    main()
