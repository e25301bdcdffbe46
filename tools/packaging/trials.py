"""Each package as a parent meets it: installed, started from its shortcut, played and removed."""

import os
import shlex
import shutil
from collections.abc import Iterator
from configparser import ConfigParser
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.harness.desktop import Desktop, virtual_desktop
from tools.harness.driver import Program, running
from tools.harness.playthrough import hear_the_voice, play_through
from tools.packaging import wine
from tools.packaging.linux import MENU_ENTRY
from tools.packaging.product import NAME, TITLE
from tools.packaging.shell import PackagingError, run
from tools.packaging.upgrade import try_upgrade


def try_linux(packages: list[Path], earlier: Path | None) -> None:
    """This installs the .deb on this machine, and removes it again."""
    deb, archive = packages
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    install = partial(run, *as_root, "apt-get", "install", "--yes", "--reinstall")
    with virtual_desktop() as desktop, _awkward_folder() as home:
        menu_entry, saves = "/" / MENU_ENTRY, home / ".local/share" / NAME
        install(_one(earlier, "*.deb") if earlier else deb)
        try:
            entry = ConfigParser()
            entry.read(menu_entry, encoding="utf-8")
            command = shlex.split(entry["Desktop Entry"]["Exec"])
            program = Program(command, {"HOME": str(home), "PATH": os.defpath}, saves)
            if earlier:
                print(f"{deb.name}: {try_upgrade(program, desktop, lambda: install(deb))}")
            _play(deb, program, desktop)
        finally:
            run(*as_root, "dpkg", "--purge", NAME)
        _check_removed(deb, saves, menu_entry, Path("/usr/lib", NAME))

        run("tar", "-xf", archive, "-C", home)
        _play(archive, Program([home / NAME / NAME], env={}), desktop)


def try_windows(packages: list[Path], earlier: Path | None) -> None:
    """Under Wine."""
    installer, archive = packages
    with (
        virtual_desktop() as desktop,
        _awkward_folder() as unpacked,
        wine.started(desktop.display) as windows,
    ):
        (local,) = wine.DRIVE_C.glob("users/*/AppData/Local")
        installed, saves = local / "Programs" / TITLE, local / NAME
        start_menu = local.parent / "Roaming/Microsoft/Windows/Start Menu/Programs" / f"{TITLE}.lnk"
        on_desktop = local.parents[1] / "Desktop" / f"{TITLE}.lnk"
        shutil.rmtree(saves, ignore_errors=True)

        windows.run(_one(earlier, "*-setup.exe") if earlier else installer, "/S")
        if earlier:
            upgrade = partial(windows.run, installer, "/S")
            program = _opened(windows, start_menu, saves)
            print(f"{installer.name}: {try_upgrade(program, desktop, upgrade)}")
        stale = installed / "_internal" / "left by an older version"
        stale.touch()
        windows.run(installer, "/S")
        if stale.exists():
            raise PackagingError("an upgrade leaves the old version's files")

        with running(_opened(windows, on_desktop), desktop) as game:
            game.close()
        _play(installer, _opened(windows, start_menu, saves), desktop)
        windows.run(installed / "uninstall.exe", "/S")
        windows.wait()
        _check_removed(installer, saves, installed, start_menu, on_desktop)

        shutil.unpack_archive(archive, unpacked)
        _play(archive, _opened(windows, unpacked / NAME / f"{NAME}.exe"), desktop)


def _one(folder: Path, pattern: str) -> Path:
    found = [*folder.absolute().glob(pattern)]
    if len(found) != 1:
        raise PackagingError(f"{folder} should hold one {pattern}, and holds {len(found)}")
    return found[0]


def _opened(windows: wine.Wine, file: Path, saves: Path | None = None) -> Program:
    """As by a double-click, with none of this shell's environment."""
    # `start` cannot wait for a shortcut, and Python under Wine cannot write to a Unix file.
    script = 'wine start "$@" >/dev/null 2>&1 && wineserver --wait'
    command = ["/bin/sh", "-c", script, "sh", wine.windows_path(file)]
    return Program(command, {**windows.env, "PATH": os.environ["PATH"]}, saves, wine.windows_path)


def _play(package: Path, program: Program, desktop: Desktop) -> None:
    print(f"{package.name}: {hear_the_voice(program, desktop)}")
    print(f"{package.name}: {play_through(program, desktop)}")


def _check_removed(package: Path, saves: Path, *parts: Path) -> None:
    if left := [str(part) for part in parts if part.exists()]:
        raise PackagingError(f"removing {package.name} leaves {left}")
    if not (saves / "save.json").exists():
        raise PackagingError(f"removing {package.name} takes the save with it")
    print(f"{package.name}: removed, and the save remains")


@contextmanager
def _awkward_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="Juegos de José y Zoë ") as folder:
        yield Path(folder)
