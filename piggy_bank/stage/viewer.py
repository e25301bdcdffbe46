"""Hands a file to whichever program the system opens it with."""

import os
import subprocess
import sys
from pathlib import Path
from threading import Thread


class Viewing:
    """On a thread of its own: a viewer may be slow to start, or hold on until it is closed."""

    def __init__(self, file: Path) -> None:
        self.failed = False
        Thread(target=self._open, args=[file], daemon=True).start()

    def _open(self, file: Path) -> None:
        try:
            file.stat()  # some viewers would open, and show nothing
            _hand_over(file)
        except (OSError, subprocess.CalledProcessError):
            self.failed = True


if sys.platform == "win32":

    def _hand_over(file: Path) -> None:
        import ctypes

        # A frozen build's folder of libraries would be searched by the viewer too.
        search_in = ctypes.windll.kernel32.SetDllDirectoryW
        search_in(None)
        try:
            os.startfile(file)
        finally:
            search_in(getattr(sys, "_MEIPASS", None))

else:

    def _hand_over(file: Path) -> None:
        subprocess.check_call(
            ["open" if sys.platform == "darwin" else "xdg-open", file],
            env=_users_environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # so that it outlives the game
        )

    def _users_environment() -> dict[str, str]:
        """PyInstaller puts the game's own libraries first, and a viewer may crash on them."""
        environment = dict(os.environ)
        if getattr(sys, "frozen", False):
            environment.pop("LD_LIBRARY_PATH", None)
            if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
                environment["LD_LIBRARY_PATH"] = original
        return environment
