"""Keeps a trace in step with a save, though a kill may fall between writing the two.

A note beside the save says what record is due. A start that finds the note writes the record, if
the save did land and the old trace lacks it. With no trace there is never a note.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from piggy_bank.stage.trace import Trace

NAME = "trace-due.json"


class Note(msgspec.Struct):
    record: dict[str, Any]
    state: bytes
    """What the save holds once it has landed."""
    trace: str
    offset: int
    """The record will come after this many bytes of that trace."""


def promise(trace: Trace, folder: Path, record: object, state: object) -> Callable[[], None]:
    """Call this before saving `state`, and call what it gives once that is done."""
    if not trace.path:
        return lambda: None
    fields, path, draft = msgspec.to_builtins(record), folder / NAME, folder / f"{NAME}.tmp"
    with suppress(OSError, UnicodeError):
        offset = trace.path.stat().st_size
        note = Note(fields, msgspec.json.encode(state), str(trace.path.absolute()), offset)
        draft.write_bytes(msgspec.json.encode(note))
        draft.replace(path)

    def fulfil() -> None:
        trace.write(**fields)
        with suppress(OSError):
            path.unlink()

    return fulfil


def fulfil_last_promise(trace: Trace, folder: Path, state: object) -> None:
    """`state` is what the save was found to hold."""
    with suppress(OSError, msgspec.DecodeError):
        note = msgspec.json.decode((folder / NAME).read_bytes(), type=Note)
        if note.state == msgspec.json.encode(state) and _is_unwritten(note):
            promise(trace, folder, note.record, state)()
        (folder / NAME).unlink()


def _is_unwritten(note: Note) -> bool:
    old = Path(note.trace)
    kind = msgspec.json.encode({"kind": note.record["kind"]}).removesuffix(b"}")
    return old.is_file() and kind not in old.read_bytes()[note.offset :]
