"""Scripts: generators that read top to bottom and are sent the seconds of each tick.

def greet():
    yield from together(wave(), say_hello())
    yield from wait(0.5)
"""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Task = Generator[None, float, T]
"""A script that ends with a result."""
Script = Task[None]


def wait(seconds: float) -> Script:
    while seconds > 0:
        seconds -= yield


def until(condition: Callable[[], object]) -> Script:
    while not condition():
        yield


def after(seconds: float, *scripts: Task[object]) -> Script:
    """Wait, then run `scripts` one after another."""
    yield from wait(seconds)
    for script in scripts:
        yield from script


def in_turn(*scripts: Task[object]) -> Script:
    return after(0, *scripts)


def together(*scripts: Task[object]) -> Script:
    """Run `scripts` side by side until the last has ended."""
    timeline = Timeline()
    try:
        for script in scripts:
            timeline.start(script)
        while timeline.running:
            timeline.advance((yield))
    finally:
        timeline.stop()


def staggered(gap: float, scripts: list[Script]) -> Script:
    """Start `scripts` `gap` seconds apart, and wait for them all."""
    return together(*(after(gap * index, script) for index, script in enumerate(scripts)))


def during(main: Task[T], *others: Script) -> Task[T]:
    """Run `main`, with `others` beside it for only as long as it lasts."""
    beside = Timeline()
    try:
        next(main)
        for other in others:
            beside.start(other)
        while True:
            seconds = yield
            main.send(seconds)
            beside.advance(seconds)
    except StopIteration as end:
        result: T = end.value
        return result
    finally:
        beside.stop()


class Timeline:
    """Scripts that run side by side."""

    def __init__(self) -> None:
        self.running: list[Task[object]] = []

    def start(self, script: Task[object]) -> None:
        """Run `script` up to its first wait at once, so that a tap shows on the next frame."""
        for _ in script:
            self.running.append(script)
            break

    def advance(self, seconds: float) -> None:
        for script in self.running.copy():
            try:
                script.send(seconds)
            except StopIteration:
                self.running.remove(script)

    def stop(self) -> None:
        while self.running:
            self.running.pop().close()
