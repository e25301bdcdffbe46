"""A disk image that holds the app beside a link to Applications."""

import platform
from pathlib import Path

from tools.packaging import pythons
from tools.packaging.freezing import freeze
from tools.packaging.product import TITLE, package_path
from tools.packaging.shell import emptied, run


def build() -> list[Path]:
    app = freeze("macos", pythons.native()) / f"{TITLE}.app"
    disk = emptied(app.with_name("disk"))
    run("ditto", app, disk / app.name)  # which keeps its links and its ad-hoc signature
    (disk / "Applications").symlink_to("/Applications")
    image = package_path(f"macos-{platform.machine()}.dmg")
    options = "-ov", "-fs", "HFS+", "-format", "ULMO", "-volname", TITLE
    run("hdiutil", "create", *options, "-srcfolder", disk, image)
    return [image]
