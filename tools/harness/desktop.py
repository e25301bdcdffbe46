"""A screen of our own, with a window manager and a mouse. Needs Xvfb, openbox, wmctrl, xdotool."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

WINDOW_CLASS = "^piggy-bank"


class Desktop:
    def __init__(self, display: str, frame_file: Path) -> None:
        self.display, self.frame_file = display, frame_file
        # The first key makes openbox bind its shortcuts afresh, and it misses any meanwhile.
        self.press("shift")

    def window(self) -> str:
        """The game's window, once it shows."""
        found = self._run("xdotool", "search", "--sync", "--onlyvisible", "--class", WINDOW_CLASS)
        return found.split()[0]

    def click(self, window: str, x: int, y: int) -> None:
        self._run(
            "xdotool", "mousemove", "--window", window, str(x), str(y), "click", "--delay=0", "1"
        )

    def press(self, keys: str) -> None:
        self._run("xdotool", "key", keys)

    def size(self, window: str) -> tuple[int, int]:
        lines = self._run("xdotool", "getwindowgeometry", "--shell", window).split()
        facts = dict(line.split("=") for line in lines)
        return int(facts["WIDTH"]), int(facts["HEIGHT"])

    def resize(self, window: str, width: int, height: int) -> None:
        self._run("xdotool", "windowsize", window, str(width), str(height))

    def change(self, window: str, state: str) -> None:
        """As the window manager's own keys would: `add,fullscreen`, for one."""
        self._run("wmctrl", "-i", "-r", window, "-b", state)

    def close(self, window: str) -> None:
        """Through the window manager. Not by Alt+F4: a new server can lose its first key press."""
        self._run("wmctrl", "-i", "-c", window)

    def _run(self, *command: str) -> str:
        env = {**os.environ, "DISPLAY": self.display}
        return subprocess.check_output(command, env=env, text=True, timeout=60)


@contextmanager
def virtual_desktop(size: str = "1440x900", managed: bool = True) -> Iterator[Desktop]:
    with ExitStack() as stack:

        def start(*command: str, **options: Any) -> str:
            """Give the first line that it prints, which it does when it is ready."""
            process = stack.enter_context(
                subprocess.Popen(
                    command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, **options
                )
            )
            stack.callback(process.terminate)
            assert process.stdout
            if line := process.stdout.readline().strip():
                return str(line)
            raise OSError(f"{command[0]} did not start")

        folder = stack.enter_context(TemporaryDirectory())
        screen = "-screen", "0", f"{size}x24", "-fbdir", folder
        display = ":" + start("Xvfb", "-displayfd", "1", *screen, "-nolisten", "tcp", "-noreset")
        if managed:
            start("openbox", "--startup", "echo ready", env={**os.environ, "DISPLAY": display})
        yield Desktop(display, Path(folder, "Xvfb_screen0"))
