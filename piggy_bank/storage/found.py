"""What a file turns out to hold, and which of two files to play on from."""

from pathlib import Path

from msgspec import Struct

from piggy_bank.family.family import Family
from piggy_bank.storage import disk
from piggy_bank.storage.codec import MAX_BYTES, RefusedError, Save, decode_save, fingerprint
from piggy_bank.storage.trouble import Cause, Trouble, reason


class Found(Struct, frozen=True):
    """A save, or why the file is none, or neither if there is no file."""

    path: Path
    data: bytes = b""
    save: Save | None = None
    trouble: Trouble | None = None

    @property
    def exists(self) -> bool:
        return bool(self.save or self.trouble)

    @property
    def fingerprint(self) -> int:
        return fingerprint(self.data)

    def is_twin_of(self, other: "Found") -> bool:
        return bool(self.save and other.save and self.save.family == other.save.family)

    def leads_to(self, other: "Found") -> bool:
        """Whether `other` is the same save, or was written to take this one's place."""
        return self.is_twin_of(other) or bool(other.save and other.save.follows == self.fingerprint)


def find(path: Path) -> Found:
    try:
        data = disk.read(path, MAX_BYTES + 1)
    except OSError as error:
        return Found(path, trouble=Trouble(Cause.UNREADABLE, path, reason(error)))
    try:
        return Found(path) if data is None else Found(path, data, decode_save(data))
    except RefusedError as error:
        return Found(path, data or b"", trouble=Trouble(error.cause, path, str(error)))


def choose(main: Found, spare: Found) -> Found:
    """The main file, unless the spare is all there is, or all that is of worth."""
    if not spare.save or spare.leads_to(main):
        return main
    if not main.save or (is_of_worth(spare.save.family) and not is_of_worth(main.save.family)):
        return spare
    return main


def is_of_worth(family: Family) -> bool:
    return any(person.has_anything_to_lose for person in family.people.values())
