"""What a build leaves out, to download, start and run in less."""

import ast
from pathlib import Path, PurePath

from tools.packaging.product import ROOT

# Each is imported by pygame, msgspec or the standard library only where it is present, or only
# by code that the game never calls.
SPARE_MODULES = """
    OpenGL attr attrs numpy pkg_resources setuptools tomli_w yaml

    pygame._debug pygame.freetype pygame.ftfont pygame.macosx pygame.scrap pygame.sndarray
    pygame.surfarray pygame.typing

    _bz2 _hashlib _lzma _ssl _uuid _zstd asyncio bz2 concurrent csv doctest email ftplib gzip http
    importlib.metadata lzma multiprocessing pdb pydoc readline socket sqlite3 ssl statistics
    tarfile tkinter tracemalloc unittest urllib.request xml
""".split()  # noqa: SIM905 (easier to read and to sort)

# PyInstaller fails on excluding one that setuptools has a copy of, so these are dropped afterwards.
SPARE_BACKPORTS = "tomli", "typing_extensions"

SPARE_FILES = (
    # The system's own are needed: an older copy breaks its graphics and sound drivers.
    "libstdc++*",
    "libgcc_s*",
    # Part of Windows since version 10.
    "api-ms-win-*",
    "ucrtbase.dll",
    # Second copies. With two SDLs loaded, the game tries the sound device on the wrong one.
    "pygame/*.dll",
    # pygame's hook adds these for features that the game does not use.
    "freesansbold.ttf",
    "freetype.dll",
    "portmidi.dll",
    # The game reads the compiled catalogues.
    "*.po",
    "*.pot",
)


def spare_modules() -> list[str]:
    """The spare modules, but for any that the game has come to import."""
    imported = _imported_by_the_game()
    return [
        spare
        for spare in SPARE_MODULES
        if not any(f"{name}.".startswith(f"{spare}.") for name in imported)
    ]


def lighter(module: str, source: str) -> str:
    """The source to freeze: `pygame.system` cannot do without a module that is slow to import."""
    stand_in = Path(__file__).with_name("stand_ins") / "_data_classes.py"
    return str(stand_in) if module == "pygame._data_classes" else source


def is_spare(file: str) -> bool:
    return any(PurePath(file).match(pattern) for pattern in SPARE_FILES)


def _imported_by_the_game() -> set[str]:
    names: set[str] = set()
    for source in (ROOT / "piggy_bank").rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                names.update(f"{node.module}.{alias.name}" for alias in node.names)
    return names
