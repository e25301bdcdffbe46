"""What can go wrong with a save. None of it stops play; the grown-up is told."""

from enum import StrEnum
from pathlib import Path

from msgspec import Struct


class Cause(StrEnum):
    DAMAGED = "damaged"
    """The file was set aside, and the last good copy is in use."""
    DAMAGED_NO_COPY = "damaged_no_copy"
    """The file was set aside, and play starts afresh."""
    TOO_LARGE = "too_large"
    """The file was set aside unread. The last good copy is in use, if there is one."""
    NEWER = "newer"
    """A later version's file is left as it is, and nothing is saved."""
    UNREADABLE = "unreadable"
    """A file that will not open is left as it is, and nothing is saved."""
    CANNOT_WRITE = "cannot_write"


class Trouble(Struct, frozen=True):
    cause: Cause
    path: Path
    """Where the file is now."""
    detail: str
    """In English, for whoever is asked to help."""
