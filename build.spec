"""`pyinstaller build.spec` makes dist/piggy-bank/, and on macOS also dist/Piggy Bank.app."""

import sys
from pathlib import Path

from PyInstaller.archive.writers import ZlibArchiveWriter
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, CONF["specpath"])

from tools.packaging.icons import write_icns, write_ico
from tools.packaging.product import NAME, ROOT, TEMPLATES, TITLE, VERSION
from tools.packaging.trimming import SPARE_BACKPORTS, is_spare, lighter, spare_modules

WORK = Path(CONF["workpath"])
STRIP = sys.platform == "linux"


def windows_resources():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    facts = {
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    strings = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    english_unicode = info.VarStruct("Translation", [0x0409, 0x04B0])
    return {
        "icon": str(write_ico(WORK / "icon.ico")),
        "manifest": (TEMPLATES / "windows.manifest").read_text(encoding="utf-8"),
        "version": info.VSVersionInfo(
            info.FixedFileInfo(numbers, numbers),
            [info.StringFileInfo([strings]), info.VarFileInfo([english_unicode])],
        ),
    }


def needed(files):
    return [file for file in files if not is_spare(file[0])]


found = Analysis(
    [str(ROOT / "piggy_bank" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "assets"), (str(ROOT / "LICENSE"), ".")],
    # msgspec imports decimal from C, and each activity is imported by its name.
    hiddenimports=["decimal", *collect_submodules("piggy_bank")],
    excludes=spare_modules(),
)
modules = [
    (module, lighter(module, source), kind)
    for module, source, kind in found.pure
    if module.partition(".")[0] not in SPARE_BACKPORTS
]
ZlibArchiveWriter._COMPRESSION_LEVEL = 0  # to start sooner: the packages are compressed as a whole
program = EXE(
    PYZ(modules),
    # PyInstaller's run-time hooks import inspect and the like to adapt them. The game uses none of
    # them, and would start later: see docs/building.md.
    [script for script in found.scripts if not script[0].startswith("pyi_rth_")],
    name=NAME,
    exclude_binaries=True,
    console=False,
    **(windows_resources() if sys.platform == "win32" else {}),
)
folder = COLLECT(program, needed(found.binaries), needed(found.datas), name=NAME, strip=STRIP)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(write_icns(WORK / "icon.icns")),
        bundle_identifier=f"games.{NAME}",
        version=VERSION,
        info_plist={
            "CFBundleLocalizations": sorted(
                voice.parent.name for voice in (ROOT / "assets" / "voice").glob("*/voice.toml")
            ),
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.educational-games",
            "NSHighResolutionCapable": True,
        },
    )
