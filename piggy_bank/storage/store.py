"""The save as the game uses it: loaded, written in the background, and watched for newcomers."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from threading import Event

from msgspec import Struct, to_builtins

from piggy_bank.family.family import Family
from piggy_bank.storage.found import Found, is_of_worth
from piggy_bank.storage.lock import FolderLock
from piggy_bank.storage.migrations import Document
from piggy_bank.storage.pair import Pair
from piggy_bank.storage.trouble import Cause, ObstacleError, Trouble, reason
from piggy_bank.worker import Worker


class Snapshot(Struct, frozen=True):
    """A family at one moment, safe to hand to another thread."""

    document: Document
    gives_way: bool
    """Whether a save that turns up is to be played instead."""


class Store:
    """Use it in this order: `lock`, `load`, any number of `write`s and `look`s, `close`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._pair, self._lock, self._worker = Pair(folder), FolderLock(folder), Worker()
        self.path, self.spare_path = self._pair.main, self._pair.spare
        self._loaded = False
        self._saving = True
        """Off while the family in play is not the folder's."""
        self._latest: Snapshot | None = None
        self._arrival: Family | None = None
        self._obstacle: Trouble | None = None
        self._spare_obstacle: Trouble | None = None

    @property
    def trouble(self) -> Trouble | None:
        """The biggest news: that nothing is being saved comes first."""
        return self._obstacle or self._pair.news or self._spare_obstacle

    def lock(self) -> bool:
        """Claim the save until `close` or a crash. False only if another copy has it."""
        with self._noting_obstacles():
            self._claim()
        self._saving = not (self._obstacle and self._obstacle.cause is Cause.IN_USE)
        return self._saving

    def load(self) -> Family:
        """The save, else its spare, else a new family. `trouble` says why."""
        self._worker.finish()
        self._pair.news, self._loaded = None, True
        adopted = self._pair.adopt()
        family = adopted.save.family if adopted.save else Family()
        self._latest = self._snapshot(family)
        with self._noting_obstacles():
            self._claim()
            self._pair.mend_main(adopted)
        self._keep_spare()
        return family

    def write(self, family: Family, then: Callable[[], None] = lambda: None) -> Event:
        """Save things as they are now, in the background.

        Once that has worked or failed, `then` is called on the same thread and the event is set.
        """
        done = Event()
        self._worker.do(partial(self._keep, self._snapshot(family)), then, done.set)
        self._worker.do(self._keep_spare)
        return done

    def look(self) -> Event:
        """In the background, see to a save that has turned up, or retry a write that failed."""
        done = Event()
        self._worker.do(self._look, done.set)
        return done

    def take_arrival(self) -> Family | None:
        """A save that has turned up, once. It must take the place of the family in play."""
        if not self._arrival:
            return None
        self._worker.finish()  # writes of the family that it replaces come to nothing
        arrival, self._arrival, self._saving = self._arrival, None, True
        return arrival

    def close(self) -> None:
        """Finish writing, and let another copy have the save."""
        self.look()
        self._worker.finish()
        self._lock.release()
        self._latest = None

    def _snapshot(self, family: Family) -> Snapshot:
        return Snapshot(to_builtins(family), gives_way=self._loaded and not is_of_worth(family))

    def _look(self) -> None:
        # A folder that is away is not made again: someone may be about to put another there.
        if not (self._saving and self._latest and os.access(self.folder, os.F_OK)):
            return
        if self._obstacle or self._pair.has_newcomer():
            self._keep(self._latest)
            self._keep_spare()
        else:
            with self._noting_obstacles():
                self._claim()

    def _keep(self, snapshot: Snapshot) -> None:
        if not self._saving:
            return
        self._latest = snapshot
        with self._noting_obstacles():
            self._claim()
            if snapshot.gives_way and self._pair.would_choose_newcomer():
                self._take_up(self._pair.adopt())
            else:
                self._pair.write_main(snapshot.document)

    def _take_up(self, adopted: Found) -> None:
        if adopted.save:
            self._latest = self._snapshot(adopted.save.family)
            self._pair.news = Trouble(Cause.TAKEN_UP, self.path, "it came after the game started")
            self._saving, self._arrival = False, adopted.save.family
            self._pair.mend_main(adopted)

    def _keep_spare(self) -> None:
        if self._obstacle:
            return
        try:
            self._pair.copy_to_spare()
        except (OSError, ObstacleError) as error:
            self._spare_obstacle = Trouble(Cause.NO_SPARE, self.spare_path, reason(error))
        else:
            self._spare_obstacle = None

    def _claim(self) -> None:
        """Before every change, since the folder may have come, gone or been swapped."""
        if not self._lock.hold():
            raise ObstacleError(Trouble(Cause.IN_USE, self.path, "another copy has the lock"))
        if not os.access(self.folder, os.W_OK):  # known in time for the title
            raise OSError(errno.EACCES, "the folder is read-only")

    @contextmanager
    def _noting_obstacles(self) -> Iterator[None]:
        try:
            yield
        except ObstacleError as error:
            self._obstacle = error.trouble
        except OSError as error:
            self._obstacle = Trouble(Cause.CANNOT_WRITE, self.path, reason(error))
        else:
            self._obstacle = None
