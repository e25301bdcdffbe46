"""Watching a program from outside, on a screen of its own: its pixels, its memory and its CPU."""

import mmap
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from piggy_bank.family.family import Family
from piggy_bank.storage.store import Store
from tools.harness.desktop import Desktop

GCOMPRIS, TUXMATH = "/usr/games/gcompris-qt", "/usr/games/tuxmath"
HEADER_PIXELS = 2048


def need(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"not found: {', '.join(missing)}; see docs/figures.md")
    if not any(Path("/usr/lib").glob("*/qt5/plugins/imageformats/libqsvg.so")):
        sys.exit("without libqt5svg5, GCompris shows none of its pictures")


def plain_environment(home: Path) -> dict[str, str]:
    """All draw in software: Xvfb's emulated GPU would add about 100 MB to some."""
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "LANG": "C.UTF-8",
        "SDL_AUDIODRIVER": "dummy",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
        "QT_QUICK_BACKEND": "software",
    }


def saved(family: Family, folder: Path) -> Path:
    with closing(Store(folder)) as store:
        store.write(family).wait()
    return folder


@contextmanager
def started(command: Sequence[str | Path], desktop: Desktop, home: Path) -> Iterator[int]:
    """Give its process's number."""
    env = plain_environment(home) | {"DISPLAY": desktop.display}
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=env, stdout=quiet, stderr=quiet) as process:
        try:
            yield process.pid
            if process.poll() is not None:
                sys.exit(f"{command[0]} ended by itself")
        finally:
            process.kill()


def pixels_of(desktop: Desktop) -> memoryview:
    """Live: they change as the screen does."""
    with desktop.frame_file.open("rb") as file:
        whole = memoryview(mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
    return whole.cast("I")[HEADER_PIXELS:]


def megabytes(process: int, peak: bool = False) -> float:
    """Resident."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmHWM:" if peak else "VmRSS:")[2].split()[0]) * 1024 / 1e6


def cpu_seconds(process: int) -> float:
    """Of the threads that it has now."""
    nanoseconds = 0
    for thread in Path(f"/proc/{process}/task").iterdir():
        with suppress(OSError):
            nanoseconds += int((thread / "schedstat").read_text().split()[0])
    return nanoseconds / 1e9
