"""A save that is damaged, missing, too large, too new or shut."""

import errno
import json
from pathlib import Path
from random import Random

import pytest

from piggy_bank.family.family import Family
from piggy_bank.storage import disk
from piggy_bank.storage.codec import MAX_BYTES
from piggy_bank.storage.trouble import Cause
from tests.saves import (
    MAIN,
    NEWER,
    SAMPLE,
    SPARE,
    edited,
    failing,
    files,
    later,
    loaded,
    put,
    running,
    sample,
    saved,
)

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
    ("people.cow.prizes.1", "saddle"),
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
FINISHED = json.loads(SAMPLE)["match"]["game"] | {"phase": "over", "coins": [6, 0, 5], "total": 0}
FINISHED |= {"hands": [[], [], []], "stock": [], "pile": [], "turn": 0, "leader": 0}
DAMAGED = {
    "a game that is over": edited("match.game", FINISHED),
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
def test_a_damaged_file_is_set_aside_and_the_spare_used(tmp_path, damage):
    put(tmp_path, {MAIN: DAMAGED[damage], SPARE: SAMPLE})
    assert loaded(tmp_path) == (sample(), Cause.DAMAGED)
    assert files(tmp_path) == {MAIN: SAMPLE, SPARE: SAMPLE, "save.damaged-1.json": DAMAGED[damage]}


def test_with_no_good_spare_play_starts_afresh_and_nothing_is_ever_overwritten(tmp_path):
    for first, second in ((b"a", b"b"), (b"c", b"d")):
        put(tmp_path, {MAIN: first, SPARE: second})
        trouble = saved(tmp_path, Family())
        assert (trouble.cause, trouble.path.read_bytes()) == (Cause.DAMAGED_NO_COPY, first)
    assert [files(tmp_path)[f"save.damaged-{n}.json"] for n in (1, 2, 3, 4)] == b"a b c d".split()


def test_a_damaged_spare_is_set_aside_too(tmp_path):
    put(tmp_path, {MAIN: SAMPLE, SPARE: b"damaged"})
    assert loaded(tmp_path) == (sample(), Cause.UNUSABLE)
    assert files(tmp_path) == {MAIN: SAMPLE, SPARE: SAMPLE, "save.damaged-1.json": b"damaged"}


def test_a_missing_file_is_restored_from_the_spare(tmp_path):
    put(tmp_path, {SPARE: SAMPLE})
    assert loaded(tmp_path) == (sample(), Cause.MISSING)
    assert loaded(tmp_path) == (sample(), None)


def test_a_fault_in_the_game_does_not_spoil_the_spare(tmp_path):
    saved(tmp_path, sample(), later(music=99))
    assert loaded(tmp_path) == (sample(), Cause.DAMAGED)


def test_a_file_past_the_limit_is_set_aside(tmp_path):
    put(tmp_path, {MAIN: SAMPLE.ljust(MAX_BYTES)})
    assert loaded(tmp_path) == (sample(), None)
    put(tmp_path, {MAIN: SAMPLE.ljust(MAX_BYTES + 9)})
    assert loaded(tmp_path) == (sample(), Cause.TOO_LARGE)
    assert len(files(tmp_path)["save.damaged-1.json"]) == MAX_BYTES + 9


def test_a_damaged_file_that_cannot_be_moved_is_not_overwritten(tmp_path, monkeypatch):
    put(tmp_path, {MAIN: b"damaged"})
    monkeypatch.setattr(disk, "RETRY_SECONDS", [0])
    monkeypatch.setattr(Path, "rename", failing(errno.EACCES))
    assert saved(tmp_path, sample()).cause is Cause.CANNOT_WRITE
    assert files(tmp_path) == {MAIN: b"damaged"}


@pytest.mark.parametrize(
    "before",
    [{MAIN: NEWER}, {SPARE: NEWER}, *({MAIN: NEWER, SPARE: it} for it in (NEWER, SAMPLE, b"{"))],
)
def test_a_newer_versions_files_are_left_untouched(tmp_path, before):
    put(tmp_path, before)
    assert (saved(tmp_path, later()).cause, files(tmp_path)) == (Cause.NEWER, before)


def test_a_file_that_will_not_open_is_left_until_it_does(tmp_path, monkeypatch):
    put(tmp_path, {MAIN: SAMPLE})
    monkeypatch.setattr(disk, "read", failing(errno.EACCES))
    with running(tmp_path) as (store, family):
        store.write(family).wait()
        assert (store.trouble.cause, files(tmp_path)) == (Cause.UNREADABLE, {MAIN: SAMPLE})
        monkeypatch.undo()
        store.look().wait()
        assert store.take_arrival() == sample()
