"""Set up `.venv` if need be, then start the game or its tests. Needs nothing but Python.

python tools/run.py [the game's flags]
python tools/run.py test [pytest's flags]
"""

import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = 3, 11
ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(requirement: str, stamp: Path) -> None:
    """Install the checkout in place. `stamp` remembers it until the project changes or moves."""
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {VENV}", flush=True)
    pip = str(PYTHON), "-m", "pip", "--quiet", "--disable-pip-version-check"
    if not PYTHON.exists() or subprocess.call([*pip, "--version"], stdout=subprocess.DEVNULL):
        subprocess.check_call([sys.executable, "-m", "venv", "--clear", str(VENV)])
    subprocess.check_call([*pip, "install", "--editable", requirement], cwd=ROOT)
    stamp.write_bytes(wanted)


def main() -> int:
    arguments = sys.argv[1:]
    if arguments[:1] == ["test"]:
        set_up(".[test]", VENV / "ready-to-test")
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=ROOT)
    set_up(".", VENV / "ready-to-play")
    return subprocess.call([str(PYTHON.with_stem("piggy-bank")), *arguments])


if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Piggy Bank needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    try:
        sys.exit(main())
    except subprocess.CalledProcessError:
        sys.exit("Setting up failed, for the reason above. Run this again once it is mended.")
    except KeyboardInterrupt:
        sys.exit(130)
