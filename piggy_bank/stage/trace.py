"""A record of what is shown, for tests that drive the game from outside."""

from pathlib import Path

import msgspec


class Trace:
    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.now = 0.0
        """The game's clock, in seconds."""
        self._file = path.open("ab", buffering=0) if path else None

    def write(self, kind: str, **fields: object) -> None:
        if self._file:
            record = {"kind": kind, "t": round(self.now, 3), **fields}
            self._file.write(msgspec.json.encode(record) + b"\n")

    def close(self) -> None:
        if self._file:
            self._file.close()
