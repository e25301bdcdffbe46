"""The exact sources of what a package bundles under the LGPL. A release offers them beside it."""

import shutil
import tarfile
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from tools.packaging.product import BUILD_REQUIREMENTS, package_path
from tools.packaging.shell import PackagingError

PYGAME = dict(line.split("==") for line in BUILD_REQUIREMENTS)["pygame-ce"]
NEVER_BUNDLED = "*asound*", "*glib*", "*gthread*", "*intl*", "*lame*", "*readline*"
"""These are under the LGPL or the GPL too, and come with some builds of pygame-ce or Python."""


class Source(NamedTuple):
    name: str
    version: str
    address: str
    library: str | None = None
    """The bundled file that is built from it, and holds its version."""


SOURCES = (
    # The whole repository, which has the scripts that build the other three.
    Source("pygame-ce", PYGAME, "https://github.com/pygame-community/pygame-ce/archive/{0}.tar.gz"),
    Source(
        "fluidsynth",
        "2.6.2",
        "https://github.com/FluidSynth/fluidsynth/archive/v{0}.tar.gz",
        "*fluidsynth*",
    ),
    Source(
        "libsndfile",
        "1.2.2",
        "https://github.com/libsndfile/libsndfile/releases/download/{0}/libsndfile-{0}.tar.xz",
        "*sndfile*",
    ),
    Source(
        "mpg123",
        "1.33.7",
        "https://downloads.sourceforge.net/sourceforge/mpg123/mpg123-{0}.tar.bz2",
        "*mpg123*",
    ),
)


def build() -> list[Path]:
    return [*map(_fetch, SOURCES)]


def check_offered(folder: Path) -> None:
    """Refuse a frozen game that holds a copyleft library whose source is not among ours."""
    libraries = [
        file
        for kind in ("*.so*", "*.dylib", "*.dll")
        for file in folder.rglob(kind)
        if file.is_file()
    ]
    for file in libraries:
        if any(map(file.match, NEVER_BUNDLED)):
            raise PackagingError(f"{file} is bundled, and its source is not offered")
        for name, version, _, library in SOURCES:
            if library and file.match(library) and f"{version}\0".encode() not in file.read_bytes():
                raise PackagingError(f"{file} is not {name} {version}: see {Path(__file__).name}")


def _fetch(source: Source) -> Path:
    address = source.address.format(source.version)
    ending = address.rpartition(".tar")[2]
    archive = package_path(f"source-{source.name}-{source.version}.tar{ending}")
    with urlopen(address, timeout=120) as download, archive.open("wb") as file:
        shutil.copyfileobj(download, file)
    if not tarfile.is_tarfile(archive):
        raise PackagingError(f"{address} is not an archive")
    return archive
