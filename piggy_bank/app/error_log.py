"""The file of unexpected errors, kept beside the save."""

import platform
import time
import traceback
from pathlib import Path

from piggy_bank import __version__

MAX_BYTES = 64_000
"""The oldest errors make way for the newest."""


def log(error: BaseException, folder: Path) -> Path | None:
    """Add `error` to the log, and give the file if it could be written."""
    path = folder / "errors.log"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, {__version__} on {platform.platform()}\n"
    entry = "".join([heading, *traceback.format_exception(error), "\n"])
    try:
        folder.mkdir(parents=True, exist_ok=True)
        earlier = path.read_bytes() if path.exists() else b""
        path.write_bytes((earlier + entry.encode(errors="replace"))[-MAX_BYTES:])
    except OSError:
        return None
    return path
