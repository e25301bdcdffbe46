"""Piggy Bank: a first addition card game."""

from pathlib import Path

__version__ = "2.0.0"

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the assets inside the package; a checkout and a frozen build, beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
