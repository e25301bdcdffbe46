"""Draw every screen to PNG: `python -m tools.pictures.gallery build/gallery`."""

import argparse
import re
import tempfile
from contextlib import closing
from pathlib import Path

from tools.harness.puppet import Puppet  # isort: skip (it chooses SDL's drivers, so it comes first)

import pygame

from piggy_bank.app.options import window_size
from tools.harness.scenarios import scenarios

COLUMNS, ROWS, THUMBNAIL_WIDTH = 3, 5, 560


def contact_sheet(thumbnails: list[pygame.Surface]) -> pygame.Surface:
    width, height = thumbnails[0].get_rect().inflate(4, 4).size
    sheet = pygame.Surface((width * COLUMNS, height * -(-len(thumbnails) // COLUMNS)))
    for index, thumbnail in enumerate(thumbnails):
        sheet.blit(thumbnail, (index % COLUMNS * width + 2, index // COLUMNS * height + 2))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", type=window_size, default=(1280, 720), metavar="WxH")
    parser.add_argument("--language", default="en")
    parser.add_argument("--only", default="", help="a pattern for the scenarios' names")
    for flag in ("--captions", "--less-motion", "--grey"):
        parser.add_argument(flag, action="store_true")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    thumbnails = []
    for name, family, tour in scenarios():
        if not re.match(args.only, name):
            continue
        settings = family.settings
        settings.language, settings.captions = args.language, args.captions
        settings.less_motion = args.less_motion
        with (
            tempfile.TemporaryDirectory() as data,
            closing(Puppet(Path(data), family, args.size)) as puppet,
        ):
            for moment in tour(puppet):
                picture = puppet.picture()
                picture = pygame.transform.grayscale(picture) if args.grey else picture
                pygame.image.save(picture, args.folder / f"{name}-{moment}.png")
                shrink = THUMBNAIL_WIDTH / picture.width
                thumbnails.append(pygame.transform.smoothscale_by(picture, shrink))
    for sheet, first in enumerate(range(0, len(thumbnails), COLUMNS * ROWS), start=1):
        page = contact_sheet(thumbnails[first : first + COLUMNS * ROWS])
        pygame.image.save(page, args.folder / f"sheet-{sheet}.png")
    print(f"{len(thumbnails)} pictures in {args.folder}")


if __name__ == "__main__":
    main()
