"""What the tests of saving share."""

import json
import os
import subprocess
import sys
from contextlib import closing, contextmanager
from functools import reduce
from operator import getitem
from pathlib import Path

from piggy_bank.storage.codec import decode
from piggy_bank.storage.migrations import VERSION
from piggy_bank.storage.store import Store

ROOT = Path(__file__).parents[1]
SAMPLE = (ROOT / "tests" / "fixtures" / "save-v1.json").read_bytes()
NEWER = b'{"version": %d, "people": ["a shape never seen"], "follows": []}' % (VERSION + 1)
MAIN, SPARE = "save.json", "save.last-good.json"


def sample():
    return decode(SAMPLE)


def later(music=1):
    """The sample, some time on."""
    family = sample()
    family.settings.music = music
    return family


@contextmanager
def running(folder):
    """A store as the game starts it, and the family that it loads."""
    with closing(Store(folder)) as store:
        assert store.lock()
        yield store, store.load()


def saved(folder, *families):
    """Start, save each of these and close. Give the trouble."""
    with running(folder) as (store, _):
        for family in families:
            store.write(family)
    return store.trouble


def loaded(folder):
    """What a start finds, and the cause of any trouble."""
    with running(folder) as (store, family):
        return family, store.trouble and store.trouble.cause


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".lock"}


def families(folder):
    return {name: decode(data) for name, data in files(folder).items()}


def put(folder, contents):
    for name, data in contents.items():
        (folder / name).write_bytes(data)


def places(value, above=()):
    """The keys that lead to each value in a document."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*above, key)
            yield from places(value[key], (*above, key))


def holder(document, place):
    return reduce(getitem, place[:-1], document)


def edited(name, value):
    """The sample with one value changed; `name` is like "match.game.hands.0"."""
    document = json.loads(SAMPLE)
    place = [int(key) if key.isdigit() else key for key in name.split(".")]
    holder(document, place)[place[-1]] = value
    return json.dumps(document).encode()


def failing(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


OTHER_COPY = """
import sys
from pathlib import Path
from piggy_bank.storage.store import Store

store = Store(Path(sys.argv[1]))
print(store.lock(), flush=True)
sys.stdin.read()
"""


def other_copy(folder):
    command = [sys.executable, "-c", OTHER_COPY, folder]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True)


def lock_is_free(folder):
    with other_copy(folder) as other:
        return other.stdout.readline() == "True\n"
