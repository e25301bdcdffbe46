"""Rasterising on other cores. SDL lets go of the interpreter meanwhile, so no frame waits."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from queue import Empty, PriorityQueue
from threading import Event, Lock

from piggy_bank.stage.image import Image
from piggy_bank.worker import Worker

NICENESS = 5


class Order:
    """One painting, done by whichever thread comes to it first."""

    def __init__(self, paint: Callable[[], Image]) -> None:
        self.done = Event()
        self.wanted = True
        self._paint, self._lock = paint, Lock()
        self._image: Image | None = None

    def fill(self) -> Image:
        with self._lock:
            self._image = self._image or self._paint()
            self.done.set()
            return self._image

    def fill_unless_taken(self) -> None:
        if self.wanted and not self._lock.locked():
            self.fill()


class Workshop:
    def __init__(self) -> None:
        self._waiting: PriorityQueue[tuple[bool, int, Order]] = PriorityQueue()
        self._numbers = count()
        self._workers = Worker(), Worker()

    def order(self, paint: Callable[[], Image], slow: bool) -> Order:
        """A `slow` one lets the others go first."""
        order = Order(paint)
        self._waiting.put((slow, next(self._numbers), order))
        for worker in self._workers:
            worker.do(self._fill_the_next)
        return order

    def when_done(self) -> Event:
        """Set once all the orders so far are filled."""
        half_done, done = Event(), Event()
        self._workers[0].do(half_done.set)
        self._workers[1].do(half_done.wait, done.set)
        return done

    def give_way(self) -> None:
        """From now on, to the frames and the display: a computer may have few cores."""
        for worker in self._workers:
            worker.do(_step_back)

    def sweep(self) -> None:
        """Much memory has been freed."""
        self._workers[0].do(_give_back)

    def close(self) -> None:
        for worker in self._workers:
            worker.finish()

    def _fill_the_next(self) -> None:
        with suppress(Empty):
            self._waiting.get_nowait()[-1].fill_unless_taken()


def _step_back() -> None:
    """Not as far as SCHED_IDLE, under which a busy computer would never finish a scene's art."""
    if sys.platform == "linux":  # elsewhere this would slow the whole process
        with suppress(PermissionError):
            os.nice(NICENESS)
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def _give_back() -> None:
    from piggy_bank.stage import heap  # here, to keep ctypes off the way to the first picture

    heap.give_back()
