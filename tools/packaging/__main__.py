"""Make one platform's packages in dist/, or fetch the sources that go beside them."""

import argparse
import sys
from pathlib import Path
from subprocess import SubprocessError

from tools.harness.driver import PlayError
from tools.packaging import linux, macos, sources, trials, windows
from tools.packaging.checks import check_size
from tools.packaging.shell import PackagingError

BUILDS = {
    "linux": linux.build,
    "windows": windows.build,
    "macos": macos.build,
    "sources": sources.build,
}
HOSTS = {"linux": ["linux"], "windows": ["win32", "linux"], "macos": ["darwin"]}
TRIALS = {"linux": trials.try_linux, "windows": trials.try_windows}


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.packaging", description=__doc__)
    parser.add_argument("platform", choices=BUILDS)
    parser.add_argument(
        "--trial", action="store_true", help="then install, play and remove each (on Linux)"
    )
    parser.add_argument(
        "--over",
        type=Path,
        metavar="DIR",
        help="in a trial, first upgrade from 1.0.0's packages here",
    )
    options = parser.parse_args()
    if sys.platform not in HOSTS.get(options.platform, [sys.platform]):
        parser.error(f"the packages for {options.platform} cannot be made on {sys.platform}")
    if options.trial and (sys.platform not in HOSTS["linux"] or options.platform not in TRIALS):
        parser.error("only the packages for linux and windows have a trial, which runs on Linux")
    if options.over and not options.trial:
        parser.error("--over needs --trial")
    try:
        packages = BUILDS[options.platform]()
        for package in packages:
            print(f"{package}: {check_size(package):.1f} MB")
        if options.trial:
            TRIALS[options.platform](packages, options.over)
    except (PackagingError, PlayError, OSError, SubprocessError) as error:
        sys.exit(f"packaging: {error}")


if __name__ == "__main__":
    main()
