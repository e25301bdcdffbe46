"""A program to put on the `PATH` in place of the system's way to open a file."""

import json
import sys
from pathlib import Path
from typing import Any, Self

SCRIPT = """#!{python}
import json, os, pathlib, sys, time
folder = pathlib.Path(__file__).parent
call = dict(arguments=sys.argv[1:], libraries=os.environ.get("LD_LIBRARY_PATH"))
(folder / "calling").write_text(json.dumps(call))
(folder / "calling").rename(folder / "call.json")
while not {status} and os.path.exists(__file__):
    time.sleep(0.05)
sys.exit({status})
"""
OPENERS = "xdg-open", "open"


class StandInViewer:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for name in OPENERS:
            (self.folder / name).unlink(missing_ok=True)

    def install(self, status: int = 0) -> None:
        """It fails at once with a `status`. Without, it stays open until it is uninstalled."""
        for name in OPENERS:
            (self.folder / name).write_text(SCRIPT.format(python=sys.executable, status=status))
            (self.folder / name).chmod(0o755)

    def call(self) -> dict[str, Any] | None:
        """Its `arguments` and its path of `libraries`, once it has been started."""
        record = self.folder / "call.json"
        return json.loads(record.read_bytes()) if record.exists() else None
