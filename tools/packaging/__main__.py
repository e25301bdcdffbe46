"""Make one platform's packages in dist/, and check them."""

import argparse
import sys
from subprocess import SubprocessError

from tools.harness.driver import PlayError
from tools.packaging import linux, macos, trials, windows
from tools.packaging.checks import check_size
from tools.packaging.shell import PackagingError

BUILDS = {"linux": linux.build, "windows": windows.build, "macos": macos.build}
HOSTS = {"linux": ["linux"], "windows": ["win32", "linux"], "macos": ["darwin"]}
TRIALS = {"linux": trials.try_linux, "windows": trials.try_windows}


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.packaging", description=__doc__)
    parser.add_argument("platform", choices=BUILDS)
    parser.add_argument(
        "--trial", action="store_true", help="then install, play and remove each (on Linux)"
    )
    options = parser.parse_args()
    if sys.platform not in HOSTS[options.platform]:
        parser.error(f"the packages for {options.platform} cannot be made on {sys.platform}")
    if options.trial and sys.platform not in HOSTS["linux"]:
        parser.error("a trial runs only on Linux")
    try:
        packages = BUILDS[options.platform]()
        for package in packages:
            print(f"{package}: {check_size(package):.1f} MB")
        if options.trial:
            TRIALS[options.platform](*packages)
    except (PackagingError, PlayError, OSError, SubprocessError) as error:
        sys.exit(f"packaging: {error}")


if __name__ == "__main__":
    main()
