"""The save on disk, and all that can befall it there."""

import errno
import json
import os
import subprocess
import sys
import threading
from contextlib import closing
from functools import reduce
from operator import getitem
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from piggy_bank.family.family import Family
from piggy_bank.family.people import Age, Animal, Help, Lesson
from piggy_bank.family.prizes import Prize
from piggy_bank.family.seats import Table
from piggy_bank.family.settings import Pace, Settings
from piggy_bank.pigs.characters import Pig
from piggy_bank.pigs.strategies import choose
from piggy_bank.pigs.view import view_of
from piggy_bank.practice.progress import Mastery
from piggy_bank.rules.cards import Special
from piggy_bank.rules.events import Played
from piggy_bank.rules.game import Phase, deal, finish, pay, play
from piggy_bank.storage.codec import MAX_BYTES, RefusedError, decode, encode
from piggy_bank.storage.folder import default_folder
from piggy_bank.storage.store import Cause, Store

ROOT = Path(__file__).parents[1]
SAMPLE = (ROOT / "tests" / "fixtures" / "save-v1.json").read_bytes()
NEWER = b'{"version": 2, "people": ["a shape that this version has never seen"]}'


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


@pytest.fixture
def sample():
    return decode(SAMPLE)


def saved(store, family):
    store.write(family)
    store.close()


def files(store):
    return {path.name: path.read_bytes() for path in store.folder.iterdir()}


def edited(place, value):
    """The sample with one value changed; `place` is like "match.game.hands.0"."""
    document = json.loads(SAMPLE)
    *parents, last = (int(key) if key.isdigit() else key for key in place.split("."))
    reduce(getitem, parents, document)[last] = value
    return json.dumps(document).encode()


def failing(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


# Reading


def test_the_sample_from_version_1_opens(store):
    """Later versions must pass this with the fixture as it is."""
    store.path.write_bytes(SAMPLE)
    family = store.load()
    assert store.trouble is None
    assert family.settings == Settings(4, 2, 0, True, True, Pace.SLOW, True, "es")
    assert family.learner is Animal.RABBIT

    cow, rabbit, mouse, horse = family.people.values()
    assert [cow.age, rabbit.age, mouse.age, horse.age] == [4, 6, 7, Age.GROWN_UP]
    assert [child.progress.level for child in family.children] == [2, 3, 4]
    facts = [cow.progress.fact(*fact) for fact in ((4, 1), (2, 4), (9, 1))]
    assert facts == [Mastery.KNOWN, Mastery.LEARNING, Mastery.NOT_MET]
    assert cow.prizes == [Prize.PARTY_HAT, Prize.STRAW_HAT, Prize.STAR_GLASSES]
    assert (cow.help, cow.lessons) == (Help.SHOW_ME, {Lesson.GUIDED_ROUND})
    assert (rabbit.help, rabbit.wearing) == (Help.COUNT_WITH_ME, Prize.PIRATE_HAT)
    assert (rabbit.wins_in_a_row, rabbit.rival, rabbit.progress.climb) == (2, Pig.STEADY, 8)

    table = Table((Animal.COW, Pig.STEADY, Animal.RABBIT), "little", 6)
    assert family.table == family.match.table == table
    game = family.match.game
    assert (game.coins, game.turn, game.total, game.bank) == ((6, 3, 5), 1, 9, 10)
    assert game.hand == (2, Special.PIG_OUT, 3, 2, 1)
    assert play(game, 1)[1] == Played(seat=1, card=Special.PIG_OUT, total=10, drew=1)


def test_a_first_start_is_no_problem(tmp_path):
    with closing(Store(tmp_path / "Zoë" / "piggy-bank")) as store:
        assert store.lock()
        assert (store.load(), store.trouble) == (Family(), None)


def test_the_default_folder_does_not_depend_on_the_working_folder():
    assert default_folder().is_absolute()
    assert default_folder().name == "piggy-bank"


def test_what_is_written_is_read_back_with_real_animals_and_pigs(store, sample):
    saved(store, sample)
    family = store.load()
    assert family == sample
    assert [type(seated) for seated in family.table.seats] == [Animal, Pig, Animal]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_by_notepad_reads_like_a_clean_one(store, sample, encoding):
    store.path.write_text("\n".join(SAMPLE.decode().splitlines()), encoding, newline="\r\n")
    assert (store.load(), store.trouble) == (sample, None)


# Writing


def test_writes_land_in_order_as_things_were_and_each_is_followed_by_its_call(store):
    family, seen = Family(), []

    def look():
        seen.append((decode(store.path.read_bytes()).settings.music, threading.current_thread()))

    for volume in range(6):
        family.settings.music = volume
        done = store.write(family, then=look)
    done.wait()
    volumes, threads = zip(*seen, strict=True)
    assert volumes == (0, 1, 2, 3, 4, 5)
    assert len(set(threads) - {threading.current_thread()}) == 1


def test_a_slow_disk_holds_up_only_close(store, sample, monkeypatch):
    disk = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk.wait())
    done = store.write(sample)
    waiting = not done.is_set() and not store.path.exists()
    disk.set()
    store.close()
    assert waiting
    assert (done.is_set(), store.load()) == (True, sample)


def test_an_error_in_a_call_is_reported_and_saving_goes_on(store, sample, monkeypatch):
    reports = []
    monkeypatch.setattr(threading, "excepthook", reports.append)
    store.write(Family(), then=lambda: 1 / 0).wait()
    saved(store, sample)
    assert [report.exc_type for report in reports] == [ZeroDivisionError]
    assert store.load() == sample


def test_a_full_disk_keeps_the_old_save_until_a_write_works(store, sample, monkeypatch):
    saved(store, sample)
    called = threading.Event()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(errno.ENOSPC))
        store.write(Family(), then=called.set)
        store.close()
    assert called.is_set()
    assert (store.trouble.cause, store.trouble.path) == (Cause.CANNOT_WRITE, store.path)
    assert store.trouble.detail == os.strerror(errno.ENOSPC)
    assert store.load() == sample
    store.write(Family()).wait()
    assert store.trouble is None


def test_play_goes_on_where_no_folder_can_be_made(tmp_path):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "piggy-bank")
    assert store.lock()
    assert store.load() == Family()
    assert store.trouble.cause is Cause.CANNOT_WRITE
    saved(store, Family())
    assert store.trouble.cause is Cause.CANNOT_WRITE


def test_the_fullest_save_is_far_below_the_limit(sample):
    runs = {f"{start}+{added}": 3 for start in range(100) for added in range(1, 21)}
    for person in map(sample.person, Animal):
        for _ in range(100):
            person.earn_prize()
        assert len(person.prizes) == len(Prize)
        person.progress.runs = runs  # more sums than the game has
    assert len(encode(sample)) < MAX_BYTES / 5


def test_writing_leaves_no_litter(store, sample):
    (store.folder / "save.tmp").write_bytes(SAMPLE[:100])  # as a crash might have left it
    for _ in range(5):
        saved(store, sample)
    assert set(files(store)) == {"save.json", "save.last-good.json"}


# Damage

IMPOSSIBLE = [
    ("version", 0),
    ("version", "1"),
    ("peoples", {}),
    ("settings.voice", 99),
    ("settings.language", "../es"),
    ("table.seats", ["gentle", "steady"]),
    ("table.seats.0", "wolf"),
    ("table.deck", "tens"),
    ("learner", "gentle"),
    ("people.cow.animal", "cat"),
    ("people.cow.age", 3),
    ("people.cow.wearing", "crown"),
    ("people.cow.prizes.1", "party-hat"),
    ("people.cow.wins_in_a_row", -1),
    ("people.cow.progress.level", 99),
    ("match.table.seats", ["cow", "gentle"]),
    ("match.game.deck", "tens"),
    ("match.game.turn", 3),
    ("match.game.leader", -1),
    ("match.game.coins", [0, 0, 0]),
    ("match.game.coins", [0, 1, 2]),
    ("match.game.coins.0", 99),
    ("match.game.banks", []),
    ("match.game.hands.0.0", 99),
    ("match.game.stock", []),
    ("match.game.total", 99),
    ("match.game.total", -1),
    *(("match.game.phase", phase) for phase in ("deal", "pay", "finish", "over")),
]
DAMAGED = {
    "empty": b"",
    "cut short": SAMPLE[:500],
    "zeroed": bytes(len(SAMPLE)),
    "noise": Random(1).randbytes(500),
    "a list": b"[]",
    "no version": b"{}",
    "deeply nested": b'{"version": 1, "people": ' + b"[" * 200_000 + b"]" * 200_000 + b"}",
    **{f"{place}={value}": edited(place, value) for place, value in IMPOSSIBLE},
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_used(store, sample, damage):
    saved(store, sample)
    store.path.write_bytes(DAMAGED[damage])
    assert store.load() == sample
    store.close()
    assert store.trouble.cause is Cause.DAMAGED
    assert store.trouble.path.read_bytes() == DAMAGED[damage]
    assert decode(store.path.read_bytes()) == sample


def test_with_no_good_copy_play_starts_afresh_and_nothing_is_ever_overwritten(store):
    for first, second in ((b"a", b"b"), (b"c", b"d")):
        store.path.write_bytes(first)
        store.copy_path.write_bytes(second)
        assert store.load() == Family()
        saved(store, Family())
        assert store.trouble.cause is Cause.DAMAGED_NO_COPY
    assert [files(store)[f"save.damaged-{n}.json"] for n in (1, 2, 3, 4)] == b"a b c d".split()


def test_a_missing_file_is_restored_from_the_copy(store, sample):
    saved(store, sample)
    store.path.unlink()
    assert (store.load(), store.trouble.cause) == (sample, Cause.DAMAGED)


def test_a_fault_in_the_game_does_not_spoil_the_copy(store, sample):
    store.write(sample)
    saved(store, Family(settings=Settings(voice=99)))
    assert store.load() == sample


def test_a_file_past_the_limit_is_set_aside(store, sample):
    saved(store, sample)
    store.path.write_bytes(SAMPLE.ljust(MAX_BYTES))
    assert (store.load(), store.trouble) == (sample, None)
    store.path.write_bytes(SAMPLE.ljust(MAX_BYTES + 1))
    assert (store.load(), store.trouble.cause) == (sample, Cause.TOO_LARGE)
    assert store.trouble.path.stat().st_size == MAX_BYTES + 1


def test_a_damaged_file_that_cannot_be_moved_is_not_overwritten(store, monkeypatch):
    store.path.write_bytes(b"damaged")
    monkeypatch.setattr(Path, "rename", failing(errno.EACCES))
    saved(store, store.load())
    assert store.trouble.cause is Cause.CANNOT_WRITE
    assert files(store) == {"save.json": b"damaged"}


@pytest.mark.parametrize(
    "before",
    [
        {"save.json": NEWER},
        {"save.json": NEWER, "save.last-good.json": NEWER},
        {"save.json": NEWER, "save.last-good.json": b"damaged"},
        {"save.last-good.json": NEWER},
    ],
)
def test_a_newer_versions_files_are_left_untouched(store, before):
    for name, data in before.items():
        (store.folder / name).write_bytes(data)
    called = threading.Event()
    store.write(store.load(), then=called.set)
    store.close()
    assert (store.trouble.cause, files(store), called.is_set()) == (Cause.NEWER, before, True)


def test_a_file_that_will_not_open_is_left_untouched(store, monkeypatch):
    store.path.write_bytes(SAMPLE)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing(errno.EACCES))
        family = store.load()
    saved(store, family)
    assert (store.trouble.cause, files(store)) == (Cause.UNREADABLE, {"save.json": SAMPLE})


def places(value, above=""):
    """The name of every value in a document, as `edited` takes it."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield f"{above}{key}"
            yield from places(value[key], f"{above}{key}.")


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(
    st.sampled_from(list(places(json.loads(SAMPLE)))),
    st.integers(-1, 6) | st.sampled_from([None, [], {}, 2**70, "cow", "pig_out", *Phase]),
)
def test_whatever_is_accepted_can_be_played_to_its_end(place, value):
    try:
        family = decode(edited(place, value))
    except RefusedError:
        return
    for person in family.people.values():
        person.earn_prize()
    if family.match:
        game, rng = family.match.game, Random(1)
        while game.phase is not Phase.OVER:
            if game.phase is Phase.PLAY:
                game, _ = play(game, choose(Pig.GENTLE, view_of(game), rng))
            else:
                game, _ = {"deal": deal, "pay": pay, "finish": finish}[game.phase](game)
        family.match.game = game
        family.record_result(family.match.table, game.richest[0])
    assert decode(encode(family)) == family


# A second copy

OTHER_COPY = """
import sys
from pathlib import Path
from piggy_bank.storage.store import Store

store = Store(Path(sys.argv[1]))
print(store.lock(), flush=True)
sys.stdin.read()
"""


def other_copy(store):
    command = [sys.executable, "-c", OTHER_COPY, store.folder]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True)


def test_a_second_copy_is_refused_until_the_first_closes(store):
    assert store.lock()
    with other_copy(store) as other:
        assert other.stdout.readline() == "False\n"
    store.close()
    with other_copy(store) as other:
        assert other.stdout.readline() == "True\n"


def test_a_refused_copy_writes_nothing_and_a_crash_releases_the_lock(store):
    with other_copy(store) as other:
        assert other.stdout.readline() == "True\n"
        assert not store.lock()
        saved(store, Family())
        assert not store.path.exists()
        other.kill()
    assert store.lock()
