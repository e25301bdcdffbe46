"""The game as a real process, followed through its trace and played with real clicks."""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tools.harness.desktop import Desktop

Record = dict[str, Any]
PATIENCE_SECONDS = 60
"""For anything that should come of itself."""
LONGEST_PLAY_SECONDS = 400
RETRY_SECONDS = 0.5
"""A click is lost if the game's targets change just before it lands."""


class PlayError(Exception):
    pass


@dataclass(frozen=True)
class Program:
    """One way to start the game."""

    command: Sequence[str | Path]
    env: Mapping[str, str] = field(default_factory=lambda: dict(os.environ))
    """The whole of its environment, but for the screen and the speaker."""
    save_folder: Path | None = None
    """Where it saves of its own accord. With None it is given a scratch folder."""
    spell: Callable[[Path], str] = str
    """How it would write a path."""


def built(executable: str) -> Program:
    """A frozen game, with none of this process's own choices of language or of SDL's drivers."""
    if not (found := shutil.which(executable)):
        raise PlayError(f"{executable} is not a program")
    env = {name: value for name, value in os.environ.items() if not name.startswith(("LC_", "SDL"))}
    return Program([Path(found).absolute()], env)


class RunningGame:
    def __init__(
        self, process: subprocess.Popen[bytes], trace: Path, desktop: Desktop | None
    ) -> None:
        self.process, self._trace, self._desktop = process, trace, desktop
        self.records: list[Record] = []
        self._read = 0
        self._window = ""
        self.by_keys = False
        """Each target is then reached with the arrows and Enter, and not with the mouse."""

    def all(self, kind: str) -> list[Record]:
        return [record for record in self.records if record["kind"] == kind]

    def latest(self, *kinds: str) -> Record:
        return next((record for record in reversed(self.records) if record["kind"] in kinds), {})

    @property
    def scene(self) -> str | None:
        return self.latest("scene").get("name")

    @property
    def targets(self) -> dict[str, list[int]]:
        """A new scene has none until it says so."""
        offered = self.latest("scene", "targets").get("targets", [])
        return {target["id"]: target["rect"] for target in offered}

    def marked(self, mark: str) -> list[str]:
        """The targets that are `right`, or `ringed`."""
        offered = self.latest("scene", "targets").get("targets", [])
        return [target["id"] for target in offered if target.get(mark)]

    def wait(self, condition: Callable[[], object], seconds: float = PATIENCE_SECONDS) -> bool:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if self.process.poll() is not None:
                raise PlayError(f"the game ended by itself, with status {self.process.returncode}")
            self.catch_up()
            if condition():
                return True
            time.sleep(0.01)
        return False

    def until(self, condition: Callable[[], object], what: str) -> None:
        if not self.wait(condition):
            raise PlayError(f"no {what} came in {self.scene}, which offers {[*self.targets]}")

    def tap(self, name: str, scene: str) -> None:
        """Click the target `name` to reach `scene`."""
        self.play_until(lambda: self.scene == scene, lambda: name if name in self.targets else None)

    def play_until(self, goal: Callable[[], object], pick: Callable[[], str | None]) -> None:
        """Keep clicking the target that `pick` names, whenever it names one."""
        deadline = time.monotonic() + LONGEST_PLAY_SECONDS
        while time.monotonic() < deadline:
            self.until(lambda: goal() or pick(), "way on")
            if goal():
                return
            if name := pick():
                self._go_for(name)
        raise PlayError(f"play goes on and on in {self.scene}")

    def click(self, name: str) -> None:
        x, y, width, height = self.targets[name]
        self.desktop.click(self.window, x + width // 2, y + height // 2)

    def close(self) -> None:
        self.desktop.close(self.window)
        if status := self.process.wait(PATIENCE_SECONDS):
            raise PlayError(f"closing the window ended the game with status {status}")

    @property
    def desktop(self) -> Desktop:
        assert self._desktop, "only a virtual desktop has a mouse to drive"
        return self._desktop

    @property
    def window(self) -> str:
        self._window = self._window or self.desktop.window()
        return self._window

    def _go_for(self, name: str) -> None:
        offer = self.latest("targets")
        if self.by_keys:
            self.desktop.press("Return" if name in self.marked("ringed") else "Right")
        else:
            self.click(name)
        self.wait(lambda: self.latest("targets") is not offer, RETRY_SECONDS)

    def catch_up(self) -> None:
        with self._trace.open("rb") as file:
            file.seek(self._read)
            whole_lines = file.read().rpartition(b"\n")[0]
        if whole_lines:
            self._read += len(whole_lines) + 1
            self.records += map(json.loads, whole_lines.splitlines())


@contextmanager
def running(
    program: Program, desktop: Desktop | None, *flags: str, **env: str
) -> Iterator[RunningGame]:
    """From the title on, in an empty working folder. No `desktop` means the user's own screen."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        trace = Path(scratch, "trace.jsonl")
        trace.touch()
        screen = {"DISPLAY": desktop.display} if desktop else {}
        with subprocess.Popen(
            [*program.command, *flags, "--trace", program.spell(trace)],
            cwd=scratch,
            env={**program.env, **screen, "SDL_AUDIODRIVER": "dummy", **env},
            stdin=subprocess.DEVNULL,
        ) as process:
            try:
                game = RunningGame(process, trace, desktop)
                game.until(lambda: game.scene == "title" and game.targets, "title")
                yield game
            finally:
                process.kill()
        game.catch_up()
