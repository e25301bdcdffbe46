"""What the game is called, and where its parts are. `pyproject.toml` is the source."""

import runpy
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TEMPLATES = Path(__file__).resolve().parent / "templates"
DIST, BUILD = ROOT / "dist", ROOT / "build"
ICON = ROOT / "assets" / "art" / "icon.svg"

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
TITLE = "Piggy Bank"
NAME: str = _PROJECT["name"]
SUMMARY: str = _PROJECT["description"]
VERSION: str = runpy.run_path(str(ROOT / "piggy_bank" / "__init__.py"))["__version__"]

_VERSIONS = Path(__file__).with_name("versions.txt").read_text(encoding="utf-8")
BUILD_REQUIREMENTS = [line for line in _VERSIONS.splitlines() if line and not line.startswith("#")]


def package_path(ending: str) -> Path:
    DIST.mkdir(exist_ok=True)
    return DIST / f"{NAME}-{VERSION}-{ending}"
