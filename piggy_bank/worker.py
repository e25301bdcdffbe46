"""One background thread, so that no frame waits for the disk, the speaker or the art.

`concurrent.futures` would do this too, but takes longer to import than a save takes to load.
"""

import sys
import threading
from collections.abc import Callable
from queue import SimpleQueue


class Worker:
    """Does jobs one at a time, in the order given."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def do(self, *jobs: Callable[[], object]) -> None:
        for job in jobs:
            self._jobs.put(job)
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, daemon=True)
            self._thread.start()

    def finish(self) -> None:
        """Wait until every job is done."""
        if self._thread:
            self._jobs.put(None)
            self._thread.join()
            self._thread = None

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                job()
            except Exception:  # reported as usual, but the jobs behind it must still be done
                threading.excepthook(threading.ExceptHookArgs((*sys.exc_info(), self._thread)))
