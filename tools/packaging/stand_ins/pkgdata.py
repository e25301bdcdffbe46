"""`pygame.pkgdata` without `importlib.resources`. A new window asks it for pygame's own icon."""

from pathlib import Path
from typing import BinaryIO


def getResource(identifier: str) -> BinaryIO:  # noqa: N802 (pygame's name)
    return Path(__file__).with_name(identifier).open("rb")
