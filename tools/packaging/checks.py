"""What every download must live up to."""

import re
from pathlib import Path

from tools.packaging.shell import PackagingError, run

LARGEST_MB = 45
NEWEST_GLIBC = "2.28"
NEVER_BUNDLED = "libstdc++*", "libgcc_s*"


def check_size(package: Path) -> float:
    """Give it in megabytes."""
    megabytes = package.stat().st_size / 1e6
    if megabytes > LARGEST_MB:
        raise PackagingError(f"{package.name} is {megabytes:.1f} MB, over {LARGEST_MB} MB")
    return megabytes


def check_portable(folder: Path) -> str:
    """Refuse a Linux build that other distributions could not run. Give the glibc it needs."""
    for pattern in NEVER_BUNDLED:
        if bundled := next(folder.rglob(pattern), None):
            raise PackagingError(f"{bundled} would break graphics drivers on newer systems")
    needs = {binary: _glibc_needed(binary) for binary in folder.rglob("*") if _is_elf(binary)}
    neediest = max(needs, key=lambda binary: _numbers(needs[binary]))
    if _numbers(needs[neediest]) > _numbers(NEWEST_GLIBC):
        raise PackagingError(f"{neediest} needs glibc {needs[neediest]}, over {NEWEST_GLIBC}")
    return needs[neediest]


def _glibc_needed(binary: Path) -> str:
    versions = re.findall(r"GLIBC_([\d.]+)", run("readelf", "--version-info", binary))
    return str(max(versions, key=_numbers, default="2"))


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def _is_elf(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
