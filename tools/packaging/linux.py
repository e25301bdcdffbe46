"""A .deb with a menu entry, and an archive that runs where it is unpacked."""

import platform
import shutil
from pathlib import Path
from string import Template

from tools.packaging import pythons
from tools.packaging.checks import NEWEST_GLIBC, check_portable
from tools.packaging.freezing import freeze
from tools.packaging.product import ICON, NAME, ROOT, SUMMARY, TEMPLATES, VERSION, package_path
from tools.packaging.shell import run

MENU_ENTRY = Path("usr/share/applications", f"{NAME}.desktop")


def build() -> list[Path]:
    game = freeze("linux", pythons.for_old_linux()) / NAME
    print(f"needs glibc {check_portable(game)}, and bundles no libstdc++")
    return [_deb(game), _archive(game)]


def _deb(game: Path) -> Path:
    tree = game.with_name("deb")
    shutil.copytree(game, tree / "usr/lib" / NAME, symlinks=True)
    _place(tree / "usr/bin" / NAME).symlink_to(f"../lib/{NAME}/{NAME}")
    shutil.copyfile(TEMPLATES / MENU_ENTRY.name, _place(tree / MENU_ENTRY))
    shutil.copyfile(ICON, _place(tree / f"usr/share/icons/hicolor/scalable/apps/{NAME}.svg"))
    shutil.copyfile(ROOT / "LICENSE", _place(tree / "usr/share/doc" / NAME / "copyright"))
    for credit in ("CREDITS.md", "licences"):
        link = tree / "usr/share/doc" / NAME / credit
        link.symlink_to(f"../../../lib/{NAME}/_internal/assets/{credit}")
    run("desktop-file-validate", tree / MENU_ENTRY)

    architecture = run("dpkg", "--print-architecture").strip()
    control = Template((TEMPLATES / "control").read_text(encoding="utf-8")).substitute(
        name=NAME,
        version=VERSION,
        architecture=architecture,
        kilobytes=run("du", "--summarize", "-k", tree).split()[0],
        glibc=NEWEST_GLIBC,
        summary=SUMMARY,
    )
    _place(tree / "DEBIAN/control").write_text(control, encoding="utf-8")
    _open_to_all(tree)
    deb = package_path(f"linux-{architecture}.deb")
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb)
    return deb


def _archive(game: Path) -> Path:
    archive = package_path(f"linux-{platform.machine()}.tar.xz")
    _open_to_all(game)
    run("tar", "--owner=0", "--group=0", "-cJf", archive, "-C", game.parent, NAME)
    return archive


def _open_to_all(folder: Path) -> None:
    """Whatever the builder's umask."""
    run("chmod", "-R", "u=rwX,go=rX", folder)


def _place(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
