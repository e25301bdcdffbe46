"""Windows programs on Linux, in a Wine prefix that is kept for this project alone."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath

from tools.packaging.pythons import CACHE
from tools.packaging.shell import PackagingError, run

PREFIX = CACHE / "wine-prefix"
DRIVE_C = PREFIX / "drive_c"


class Wine:
    def __init__(self, display: str) -> None:
        self.env = {
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",  # for accents in file names
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            # No offer to fetch Mono or Gecko, and no entries in this machine's own menus.
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d",
            "WINEPREFIX": str(PREFIX),
        }

    def run(self, *command: str | Path) -> str:
        """Each `Path` is given to the program as Windows would write it."""
        words = [windows_path(word) if isinstance(word, Path) else word for word in command]
        return run("wine", *words, env=self.env)

    def wait(self) -> None:
        """Until every program in the prefix has ended."""
        run("wineserver", "--wait", env=self.env)


@contextmanager
def started(display: str) -> Iterator[Wine]:
    wine, ready = Wine(display), PREFIX / "ready"
    try:
        if not ready.exists():
            PREFIX.mkdir(parents=True, exist_ok=True)
            wine.run("wineboot", "--init")
            wine.run("winecfg", "-v", "win10")
            for link in DRIVE_C.glob("users/*/*"):
                if link.is_symlink():  # or its Desktop would be the user's real one
                    link.unlink()
                    link.mkdir()
            ready.touch()
        yield wine
    finally:
        with suppress(PackagingError):  # it fails if this prefix's server has already gone
            run("wineserver", "--kill", env=wine.env)


def windows_path(path: Path) -> str:
    drive, root = ("C:/", DRIVE_C) if path.is_relative_to(DRIVE_C) else ("Z:/", Path("/"))
    return str(PureWindowsPath(drive, path.absolute().relative_to(root)))
