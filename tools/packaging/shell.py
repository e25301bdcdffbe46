"""Running other programs, and saying plainly when one is missing or fails."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

LONGEST_SECONDS = 900


class PackagingError(Exception):
    pass


def run(*command: str | Path, env: Mapping[str, str] | None = None) -> str:
    """Give its output. Pipes also suit Python under Wine, which cannot write to a Unix file."""
    program = shutil.which(command[0])
    if not program:
        raise PackagingError(f"{command[0]} is not installed: see docs/building.md")
    done = subprocess.run(
        [program, *command[1:]],
        env={**os.environ, **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        timeout=LONGEST_SECONDS,
    )
    if done.returncode:
        print(done.stdout, file=sys.stderr)
        raise PackagingError(f"{' '.join(map(str, command))} ended with status {done.returncode}")
    return done.stdout


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
