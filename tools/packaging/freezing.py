"""Running PyInstaller on `build.spec`, each platform in a folder of its own under `build/`."""

from collections.abc import Callable
from pathlib import Path

from tools.packaging.product import BUILD, NAME, ROOT
from tools.packaging.shell import emptied, run
from tools.packaging.sources import check_offered


def freeze(platform: str, python: Path, run: Callable[..., str] = run) -> Path:
    """Give the folder that holds the frozen game, and `work/build/` with its icon."""
    folder = emptied(BUILD / platform)
    paths = "--distpath", folder, "--workpath", folder / "work"
    run(python, "-m", "PyInstaller", "--noconfirm", *paths, ROOT / "build.spec")
    check_offered(folder / NAME)
    return folder
