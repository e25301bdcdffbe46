"""The Python that each package is frozen with. Each is made once, and kept in the user's cache."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from tools.packaging.product import BUILD_REQUIREMENTS
from tools.packaging.shell import emptied, run

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "piggy-bank-packaging"
SERIES = "3.11"
"""Python 3.12 hangs under Wine 8."""
WINDOWS_REQUIREMENTS = "pefile==2024.8.26", "pywin32-ctypes==0.2.3"
"""PyInstaller's own, which pip passes over when it is not running on Windows."""
INSTALL = "-m", "pip", "install", "--only-binary=:all:", *BUILD_REQUIREMENTS


def for_old_linux() -> Path:
    """conda-forge's needs only glibc 2.17, where a distribution's needs that distribution's."""

    def make(folder: Path) -> None:
        _from_conda_forge(folder)
        run(folder / "bin" / "python", *INSTALL)

    return _kept("linux", make) / "bin" / "python"


def for_wine() -> Path:
    def make(folder: Path) -> None:
        _from_conda_forge(folder, "--platform=win-64")
        target = f"--target={folder / 'Lib' / 'site-packages'}"
        platform = "--platform=win_amd64", f"--python-version={SERIES}"
        run(sys.executable, *INSTALL, *WINDOWS_REQUIREMENTS, target, *platform, "--upgrade")

    return _kept("wine", make) / "python.exe"


def native() -> Path:
    """The running Python, with only what a build needs."""
    python = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"

    def make(folder: Path) -> None:
        run(sys.executable, "-m", "venv", folder)
        run(folder / python, *INSTALL)

    return _kept(f"native-{sys.version.split()[0]}", make) / python


def _from_conda_forge(folder: Path, *flags: str) -> None:
    channel = "--override-channels", "--channel=conda-forge"
    run("micromamba", "create", "--yes", "--prefix", folder, *channel, *flags, f"python={SERIES}")


def _kept(name: str, make: Callable[[Path], None]) -> Path:
    """Made afresh if it was left half made, or if the requirements have changed."""
    home = CACHE / f"python-{name}"
    stamp, wanted = home / "requirements.txt", "\n".join([SERIES, *BUILD_REQUIREMENTS])
    if not stamp.exists() or stamp.read_text() != wanted:
        make(emptied(home) / "env")
        stamp.write_text(wanted)
    return home / "env"
