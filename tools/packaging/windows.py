"""A per-user installer, and a zip that runs where it is unpacked. On Linux, made under Wine."""

import shutil
import sys
from pathlib import Path

from tools.harness.desktop import virtual_desktop
from tools.packaging import pythons, wine
from tools.packaging.freezing import freeze
from tools.packaging.product import NAME, TEMPLATES, TITLE, VERSION, package_path
from tools.packaging.shell import run

NATIVE = sys.platform == "win32"
# NSIS for Windows makes only 32-bit installers, which a 64-bit Wine cannot run.
NSIS_TARGET = "x86-unicode" if NATIVE else "amd64-unicode"


def build() -> list[Path]:
    folder = freeze("windows", pythons.native()) if NATIVE else _freeze_under_wine()
    return [_installer(folder), _zip(folder)]


def _freeze_under_wine() -> Path:
    python = pythons.for_wine()
    with virtual_desktop() as desktop, wine.started(desktop.display) as windows:
        # Without this, PyInstaller leaves out the library behind ctypes, and only warns.
        windows.env["WINEPATH"] = wine.windows_path(python.parent / "Library" / "bin")
        return freeze("windows", python, windows.run)


def _installer(folder: Path) -> Path:
    installer = package_path("windows-setup.exe")
    facts = {
        "TARGET": NSIS_TARGET,
        "TITLE": TITLE,
        "NAME": NAME,
        "VERSION": VERSION,
        "ICON": folder / "work" / "build" / "icon.ico",
        "GAME": folder / NAME,
        "INSTALLER": installer,
    }
    defines = [f"-D{name}={value}" for name, value in facts.items()]
    run("makensis", "-WX", "-INPUTCHARSET", "UTF8", *defines, TEMPLATES / "installer.nsi")
    return installer


def _zip(folder: Path) -> Path:
    return Path(shutil.make_archive(str(package_path("windows")), "zip", folder, NAME))
