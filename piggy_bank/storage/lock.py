"""One copy of the game to a folder."""

import os
from contextlib import suppress
from pathlib import Path
from threading import ThreadError

from fasteners import InterProcessLock  # type: ignore[import-untyped]


class FolderLock:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "save.lock"
        self._held: InterProcessLock | None = None

    def hold(self) -> bool:
        """Make the folder and claim it, until `release` or a crash. False if another copy has."""
        if self._is_in_place():
            return True
        self.release()
        lock = InterProcessLock(self._path)
        try:
            if lock.acquire(blocking=False):
                self._held = lock
        except ThreadError:
            return True  # some network drives have no locks, yet can be saved to
        finally:
            if lock.lockfile and not lock.acquired:
                lock.lockfile.close()
        return self._held is not None

    def release(self) -> None:
        if self._held:
            with suppress(ThreadError):  # its drive has gone
                self._held.release()
            self._held = None

    def _is_in_place(self) -> bool:
        """A drive or a folder that arrives late hides the file that was locked."""
        with suppress(OSError):
            if self._held:
                return os.path.samestat(os.fstat(self._held.lockfile.fileno()), self._path.stat())
        return False
