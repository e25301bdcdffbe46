"""Writing: in order, in the background, whole, and to one game at a time."""

import errno
import os
import sys
import threading
from contextlib import closing
from itertools import cycle
from pathlib import Path

import pytest

from piggy_bank.family.family import Family
from piggy_bank.family.settings import Settings
from piggy_bank.storage.codec import decode, encode
from piggy_bank.storage.folder import default_folder
from piggy_bank.storage.pair import Pair
from piggy_bank.storage.store import Store
from piggy_bank.storage.trouble import Cause, Trouble
from tests.saves import (
    MAIN,
    SAMPLE,
    SPARE,
    failing,
    families,
    files,
    later,
    loaded,
    lock_is_free,
    other_copy,
    put,
    running,
    sample,
    saved,
)


def test_a_first_start_is_no_problem(tmp_path):
    assert loaded(tmp_path / "Zoë" / "piggy-bank") == (Family(), None)


def test_the_default_folder_does_not_depend_on_the_working_folder():
    assert default_folder().is_absolute()
    assert default_folder().name == "piggy-bank"


@pytest.fixture
def store(tmp_path):
    with running(tmp_path) as (store, _):
        yield store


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


def test_a_slow_disk_holds_up_only_close(store, monkeypatch):
    spun_up = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: spun_up.wait())
    done = store.write(sample())
    waiting = not done.is_set() and not store.path.exists()
    spun_up.set()
    store.close()
    assert waiting
    assert (done.is_set(), store.load()) == (True, sample())


def test_an_error_in_a_call_is_reported_and_saving_goes_on(store, monkeypatch):
    reports = []
    monkeypatch.setattr(threading, "excepthook", reports.append)
    store.write(Family(), then=lambda: 1 / 0)
    store.write(sample()).wait()
    assert [report.exc_type for report in reports] == [ZeroDivisionError]
    assert store.load() == sample()


def test_a_full_disk_keeps_the_old_save_until_there_is_room(tmp_path, monkeypatch):
    saved(tmp_path, later(1))
    with running(tmp_path) as (store, _):
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", failing(errno.ENOSPC))
            store.write(later(2)).wait()
        assert store.trouble == Trouble(Cause.CANNOT_WRITE, store.path, os.strerror(errno.ENOSPC))
        assert families(tmp_path) == {MAIN: later(1), SPARE: later(1)}
        store.look().wait()
        assert (store.trouble, families(tmp_path)[MAIN]) == (None, later(2))


def test_play_goes_on_where_no_folder_can_be_made(tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "piggy-bank"
    assert loaded(folder) == (Family(), Cause.CANNOT_WRITE)
    assert saved(folder, sample()).cause is Cause.CANNOT_WRITE


def test_a_spare_that_cannot_be_written_does_not_stop_the_save(tmp_path):
    saved(tmp_path, later(1))
    (tmp_path / SPARE).unlink()
    (tmp_path / SPARE).mkdir()
    assert saved(tmp_path, later(2)).cause is Cause.NO_SPARE
    assert loaded(tmp_path)[0] == later(2)


def test_writing_leaves_no_litter(tmp_path):
    put(tmp_path, {"save.tmp": SAMPLE[:100]})  # as a crash might have left it
    assert saved(tmp_path, *map(later, range(5))) is None
    assert set(files(tmp_path)) == {MAIN, SPARE}


@pytest.mark.parametrize("earlier", [[], [Family()], [sample()]])
@pytest.mark.parametrize("latest", [Family(settings=Settings(music=1)), later()])
def test_a_crash_before_the_spare_leaves_no_notice_or_litter(
    tmp_path, monkeypatch, earlier, latest
):
    saved(tmp_path, *earlier)
    with monkeypatch.context() as patch:
        patch.setattr(Pair, "copy_to_spare", lambda pair: put(tmp_path, {"save.tmp": b"{"}))
        saved(tmp_path, later(2))
        saved(tmp_path, latest)
    assert loaded(tmp_path) == (latest, None)
    assert families(tmp_path) == {MAIN: latest, SPARE: latest}


def test_every_refused_rename_is_tried_again(tmp_path, monkeypatch):
    def refusing_twice(rename):
        answers = cycle([failing(errno.EACCES), failing(errno.EACCES), rename])
        return lambda *paths: next(answers)(*paths)

    for name in "rename", "replace":
        monkeypatch.setattr(Path, name, refusing_twice(getattr(Path, name)))
    put(tmp_path, {MAIN: b"damaged", SPARE: SAMPLE})
    with running(tmp_path) as (store, _):
        assert store.trouble.cause is Cause.DAMAGED
        store.write(later()).wait()
        assert decode(store.path.read_bytes()) == later()


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
@pytest.mark.parametrize("name", [MAIN, SPARE])
@pytest.mark.parametrize("held", [None, encode(sample()), b"damaged"], ids=["none", "save", "junk"])
def test_a_link_is_written_through(tmp_path, name, held):
    folder, synced = tmp_path / "game", tmp_path / "cloud" / "pigs.json"
    folder.mkdir()
    synced.parent.mkdir()
    if held:
        synced.write_bytes(held)
    (folder / name).symlink_to(synced)
    saved(folder, later())
    assert (folder / name).is_symlink()
    assert decode(synced.read_bytes()) == later()
    assert (b"damaged" in files(synced.parent).values()) == (held == b"damaged")


def test_a_second_copy_is_refused_until_the_first_closes(store):
    assert not lock_is_free(store.folder)
    store.close()
    assert lock_is_free(store.folder)


def test_a_refused_copy_writes_nothing_and_a_crash_releases_the_lock(tmp_path):
    with other_copy(tmp_path) as other, closing(Store(tmp_path)) as store:
        assert other.stdout.readline() == "True\n"
        assert not store.lock()
        store.write(sample()).wait()
        other.kill()
    assert loaded(tmp_path) == (Family(), None)
