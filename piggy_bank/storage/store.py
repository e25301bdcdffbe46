"""The save on disk: locked, written whole or not at all, and never destroyed by a fault."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import Event, ThreadError

from fasteners import InterProcessLock  # type: ignore[import-untyped]
from msgspec.structs import replace

from piggy_bank.family.family import Family
from piggy_bank.storage.codec import MAX_BYTES, RefusedError, decode, encode
from piggy_bank.storage.trouble import Cause, Trouble
from piggy_bank.worker import Worker

__all__ = ["Cause", "Store", "Trouble"]


class Store:
    """Use it in this order: `lock`, `load`, any number of `write`s, `close`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / "save.json"
        self.copy_path = folder / "save.last-good.json"
        self.trouble: Trouble | None = None
        self._lock = InterProcessLock(folder / "save.lock")
        self._worker = Worker()
        self._saving = True
        """Off when a write would destroy a file that is not ours to replace."""

    def lock(self) -> bool:
        """Claim the save until `close` or a crash. False only if another copy has it."""
        try:
            self._saving = self._lock.acquire(blocking=False)
        except OSError as error:
            self.trouble = Trouble(Cause.CANNOT_WRITE, self.path, _reason(error))
        except ThreadError:
            pass  # some network drives have no locks, yet can be saved to
        if not self.trouble and not os.access(self.folder, os.W_OK):  # in time for the title
            self.trouble = Trouble(Cause.CANNOT_WRITE, self.path, "the folder is read-only")
        return self._saving

    def load(self) -> Family:
        """The save, else its last good copy, else a new one. `trouble` says why."""
        family, trouble = self._read(self.path)
        return family or self._fall_back(trouble)

    def write(self, family: Family, then: Callable[[], None] = lambda: None) -> Event:
        """Save things as they are now, in the background.

        Once that has worked or failed, `then` is called on the same thread and the event is set.
        """
        data, done = encode(family), Event()
        self._worker.do(lambda: self._keep(data), then, done.set, lambda: self._keep_copy(data))
        return done

    def close(self) -> None:
        """Finish writing, and let another copy have the save."""
        self._worker.finish()
        if self._lock.acquired:
            self._lock.release()

    def _fall_back(self, trouble: Trouble | None) -> Family:
        copy, copy_trouble = self._read(self.copy_path)
        trouble = trouble or copy_trouble
        if copy:
            trouble = trouble or Trouble(Cause.DAMAGED, self.path, "the file is missing")
        elif trouble and trouble.cause is Cause.DAMAGED:
            trouble = replace(trouble, cause=Cause.DAMAGED_NO_COPY)
        if trouble and self._saving:  # otherwise, that nothing is saved is the bigger news
            self.trouble = trouble
        if copy:
            self.write(copy)
        return copy or Family()

    def _read(self, path: Path) -> tuple[Family | None, Trouble | None]:
        """The save at `path`, or why it has been set aside, or neither."""
        try:
            with path.open("rb") as file:
                return decode(file.read(MAX_BYTES + 1)), None
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._stop_saving(Trouble(Cause.UNREADABLE, path, _reason(error)))
        except RefusedError as error:
            if error.cause is not Cause.NEWER:
                return None, Trouble(error.cause, self._set_aside(path), str(error))
            self._stop_saving(Trouble(Cause.NEWER, path, str(error)))
        return None, None

    def _set_aside(self, path: Path) -> Path:
        """Move a file to a name never used before, and give where it now is."""
        names = (self.folder / f"save.damaged-{number}.json" for number in count(1))
        try:
            if self._saving:
                return path.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            detail = f"it is damaged and cannot be set aside: {_reason(error)}"
            self._stop_saving(Trouble(Cause.CANNOT_WRITE, path, detail))
        return path

    def _stop_saving(self, trouble: Trouble) -> None:
        if self._saving:
            self._saving, self.trouble = False, trouble

    def _keep(self, data: bytes) -> None:
        if not self._saving:
            return
        try:
            _write_whole(self.path, data)
        except OSError as error:
            self.trouble = Trouble(Cause.CANNOT_WRITE, self.path, _reason(error))
        else:
            if self.trouble and self.trouble.cause is Cause.CANNOT_WRITE:
                self.trouble = None

    def _keep_copy(self, data: bytes) -> None:
        if self._saving:
            with suppress(OSError, RefusedError):
                decode(data)  # so that a fault in the game cannot spoil both files
                _write_whole(self.copy_path, data)


def _write_whole(path: Path, data: bytes) -> None:
    """Whenever this is cut short, `path` holds either all it held or all of `data`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name("save.tmp")  # one name, so that crashes leave no growing litter
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _reason(error: OSError) -> str:
    return error.strerror or str(error)
