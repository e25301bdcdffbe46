"""`piggy-bank`, or `python -m piggy_bank`."""

import gc
import io
import os
import sys
import threading

from piggy_bank.app.options import parse


def main() -> None:
    gc.disable()  # until the first picture is up: little on the way there is garbage
    # Started from an icon, there may be no console to write to.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    options = parse()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from piggy_bank.app.launch import launch  # only now, so that a bad flag loads nothing

    status = launch(options)
    if threading.active_count() > 1:
        # A sound device is hanging. All is saved, and an orderly exit would wait for it.
        os._exit(status)
    sys.exit(status)


if __name__ == "__main__":
    main()
