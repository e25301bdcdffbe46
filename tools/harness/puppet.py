"""The real game with no screen or speaker, on a clock turned by hand. Tests and tools share it."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from piggy_bank.app.application import Application
from piggy_bank.app.options import Options
from piggy_bank.family.family import Family
from piggy_bank.storage.store import Store
from tools.harness.ways import ways_on

FRAME = 1 / 60
MOST_TAPS = 1000
Record = dict[str, Any]


class Puppet:
    def __init__(
        self,
        folder: Path,
        family: Family | None = None,
        size: tuple[int, int] | None = (1280, 720),
        seed: int = 1,
        drawing: bool = False,
    ) -> None:
        """Start on `family` if given, else on what `folder` holds. `drawing` draws every frame."""
        folder.mkdir(parents=True, exist_ok=True)
        store = Store(folder)
        if family:
            store.write(family).wait()
        self.trace_file, self.drawing = folder / "trace.jsonl", drawing
        self.app = Application(Options(size, folder, seed, trace=self.trace_file), store)
        self.context = self.app.context
        self.family = self.context.family
        self.on_frame: Callable[[], None] = lambda: None
        self._records: list[Record] = []
        self._bytes_read, self._last_tapped = 0, ""

    @property
    def scene(self) -> str:
        return self.app.director.scene.name

    @property
    def targets(self) -> dict[str, pygame.Rect]:
        return dict(self.app.controls.live)

    def records(self, *kinds: str) -> list[Record]:
        """The trace so far: these kinds of record, or all."""
        with self.trace_file.open("rb") as file:
            file.seek(self._bytes_read)
            fresh = file.read()
        self._bytes_read += len(fresh)
        self._records += map(json.loads, fresh.splitlines())
        return [record for record in self._records if not kinds or record["kind"] in kinds]

    def frame(self) -> None:
        self.app.advance(FRAME)
        if self.drawing:
            self.app.draw()
        self.app.wait_for_background()
        self.on_frame()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self.frame()

    def until(self, condition: Callable[[], object], seconds: float = 120) -> None:
        for _ in range(round(seconds / FRAME)):
            if condition():
                return
            self.frame()
        raise TimeoutError(f"still waiting in {self.scene}, with {[*self.targets]}")

    def send(self, kind: int, **fields: object) -> None:
        self.app.handle([pygame.Event(kind, fields)])

    def click(self, pixel: tuple[int, int], button: int = pygame.BUTTON_LEFT) -> None:
        self.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button, touch=False)

    def press(self, key: int, modifiers: int = 0) -> None:
        self.send(pygame.KEYDOWN, key=key, mod=modifiers)

    def tap(self, *names: str) -> None:
        """Tap each of these targets, as soon as it is there."""
        for name in names:
            self.until(lambda: name in self.targets)  # noqa: B023 (called at once)
            self.click(self.targets[name].center)
            self._last_tapped = name
            self.frame()

    def ways_on(self) -> list[str]:
        return ways_on(self.targets)

    def right_ways(self) -> list[str]:
        """While a problem is open, the taps that lead towards its answer."""
        return [target.name for target in self.app.controls.offered if target.right]

    def rightly(self, ways: list[str]) -> str:
        return (self.right_ways() or ways)[0]

    def wrongly(self, ways: list[str]) -> str:
        """A wrong answer wherever one can be given: a built one is handed in as soon as may be."""
        wrong = [way for way in ways if way not in self.right_ways()]
        undoing = "piece-back", self._last_tapped
        return min(wrong or ways, key=lambda way: (way != "done", way in undoing))

    def play_until(self, condition: Callable[[], object], pick: Callable[[list[str]], str]) -> None:
        """Keep tapping whichever way on `pick` chooses."""
        for _ in range(MOST_TAPS):
            self.until(lambda: condition() or self.ways_on())
            if condition():
                return
            self.tap(pick(self.ways_on()))
        raise TimeoutError(f"still playing, in {self.scene}")

    def picture(self) -> pygame.Surface:
        self.app.draw()
        return self.app.window.surface.copy()

    def close(self) -> None:
        self.app.close()
