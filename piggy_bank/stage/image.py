"""What painting gives, and how it fails."""

from pathlib import Path
from typing import NamedTuple

from pygame import Surface


class AssetError(Exception):
    """A file that the game cannot do without is missing or damaged."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is missing or damaged")
        self.path = path


class Image(NamedTuple):
    surface: Surface
    left: float
    top: float
    """Where the surface's corner lies from the picture's centre, in pixels."""


def centred(surface: Surface) -> Image:
    return Image(surface, -surface.width / 2, -surface.height / 2)
