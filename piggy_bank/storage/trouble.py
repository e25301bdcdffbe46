"""What can befall a save. None of it stops play; the grown-up is told."""

from enum import StrEnum, auto
from pathlib import Path

from msgspec import Struct


class Cause(StrEnum):
    DAMAGED = auto()
    """The save was set aside, and the spare is in use."""
    DAMAGED_NO_COPY = auto()
    """The file was set aside, and play starts afresh."""
    TOO_LARGE = auto()
    """The file was set aside unread. The spare is in use, if there is one."""
    MISSING = auto()
    """There was only the spare, which is in use."""
    TAKEN_UP = auto()
    """Another save turned up while ours held nothing of worth, and is in use."""
    KEPT_ASIDE = auto()
    """Another save turned up and was set aside. Ours is still in use."""
    UNUSABLE = auto()
    """Something that is no save turned up and was set aside. Ours is still in use."""
    NO_SPARE = auto()
    """The save is being written, but the spare is not."""
    NEWER = auto()
    """A later version's file is left as it is, and nothing is saved."""
    UNREADABLE = auto()
    """A file that will not open is left as it is, and nothing is saved."""
    IN_USE = auto()
    """Another copy of the game got to a late folder first, and nothing is saved."""
    CANNOT_WRITE = auto()


class Trouble(Struct, frozen=True):
    cause: Cause
    path: Path
    """Where the file is now."""
    detail: str
    """In English, for whoever is asked to help."""


class ObstacleError(Exception):
    """Something stands in the way of saving, and is not ours to move."""

    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.detail)
        self.trouble = trouble


def reason(error: OSError | ObstacleError) -> str:
    return getattr(error, "strerror", None) or str(error)
