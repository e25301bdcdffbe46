"""Reading, replacing and moving a file safely. A symbolic link is followed, and stays."""

import os
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from time import sleep

RETRY_SECONDS = 0.01, 0.02, 0.04, 0.08, 0.15, 0.3
"""Windows refuses a rename for as long as a virus scanner has the file open."""


def read(path: Path, most: int) -> bytes | None:
    """None if there is no such file."""
    try:
        with path.open("rb") as file:
            return file.read(most)
    except (FileNotFoundError, NotADirectoryError):
        return None


def write_whole(path: Path, data: bytes, make_way: Callable[[], object] = lambda: None) -> None:
    """Whenever this is cut short, `path` holds either all it held or all of `data`.

    `make_way` is called at the last moment, since a file may arrive while the disk is busy.
    """
    target = path.resolve()
    draft = target.with_name("save.tmp")  # one name, so that crashes leave no growing litter

    def replace() -> None:
        make_way()
        draft.replace(target)

    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _patiently(replace)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path, label: str) -> Path:
    """Give a file a name that no other has, and say where it now is."""
    target = path.resolve()
    names = (target.with_name(f"save.{label}-{number}.json") for number in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    _patiently(lambda: target.rename(aside))
    return aside


def keep_once(data: bytes, folder: Path, label: str) -> None:
    """See that a file with this label holds `data`, without replacing any."""
    for path in _names(folder, label):
        if not os.path.lexists(path):
            write_whole(path, data)
            return
        if path.is_file() and path.read_bytes() == data:
            return


def _names(folder: Path, label: str) -> Iterator[Path]:
    yield folder / f"save.{label}.json"
    yield from (folder / f"save.{label}-{number}.json" for number in count(2))


def _patiently(rename: Callable[[], object]) -> None:
    for seconds in RETRY_SECONDS:
        try:
            rename()
        except OSError:
            sleep(seconds)
        else:
            return
    rename()
