"""Saves that the game did not write are taken up or kept aside, and never lost."""

import os
import sys
from pathlib import Path

import pygame
import pytest

from piggy_bank.family.family import Family
from piggy_bank.family.people import Age, Animal
from piggy_bank.storage.codec import encode
from piggy_bank.storage.trouble import Cause
from tests.saves import (
    MAIN,
    SAMPLE,
    SPARE,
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
from tools.harness.scenarios import holding

THEIRS = encode(sample())
KEPT = "save.kept-1.json"
copied_in = pytest.mark.parametrize("names", [[MAIN], [SPARE], [MAIN, SPARE]])
noticed_by = pytest.mark.parametrize(
    "notice",
    [lambda store, family: store.write(family), lambda store, family: store.look()],
    ids=["writing", "looking"],
)


def newcomers():
    family = Family()
    family.welcome(Animal.DOG, Age.FIVE)
    return family


@copied_in
@noticed_by
@pytest.mark.parametrize("before", [[], [newcomers()]])
def test_a_save_is_taken_up_while_ours_is_of_no_worth(tmp_path, names, notice, before):
    saved(tmp_path, *before)
    with running(tmp_path) as (store, family):
        put(tmp_path, dict.fromkeys(names, THEIRS))
        notice(store, family)
        store.write(family).wait()  # before the game has heard
        assert (store.take_arrival(), store.take_arrival()) == (sample(), None)
        assert store.trouble.cause is Cause.TAKEN_UP
        assert files(tmp_path) == {MAIN: THEIRS, SPARE: THEIRS}
        store.write(later())
    assert families(tmp_path) == {MAIN: later(), SPARE: later()}


@copied_in
@noticed_by
def test_otherwise_both_survive(tmp_path, names, notice):
    saved(tmp_path, later())
    with running(tmp_path) as (store, family):
        put(tmp_path, dict.fromkeys(names, THEIRS))
        notice(store, family).wait()
        assert store.take_arrival() is None
    assert (store.trouble.cause, store.trouble.path.name) == (Cause.KEPT_ASIDE, KEPT)
    assert families(tmp_path) == {MAIN: later(), SPARE: later(), KEPT: sample()}


def test_both_survive_if_the_game_is_closed_at_once(tmp_path):
    saved(tmp_path, later())
    with running(tmp_path):
        put(tmp_path, {MAIN: THEIRS, SPARE: THEIRS})
    assert families(tmp_path) == {MAIN: later(), SPARE: later(), KEPT: sample()}


def test_a_kept_save_that_is_renamed_back_during_play_is_kept_again(tmp_path):
    saved(tmp_path, later())
    with running(tmp_path) as (store, family):
        put(tmp_path, {MAIN: THEIRS})
        store.write(family).wait()
        (tmp_path / KEPT).replace(store.path)
        store.write(family)
    assert files(tmp_path)[KEPT] == THEIRS


def test_a_save_that_lands_while_the_disk_is_busy_survives(tmp_path, monkeypatch):
    copies = iter([{MAIN: THEIRS}])
    monkeypatch.setattr(os, "fsync", lambda _: put(tmp_path, next(copies, {})))
    saved(tmp_path, later())
    assert files(tmp_path)[KEPT] == THEIRS


def test_an_older_save_does_not_cost_the_spare(tmp_path):
    saved(tmp_path, later(1), later(2))
    backup = files(tmp_path)[MAIN]
    saved(tmp_path, later(3))
    put(tmp_path, {MAIN: backup})
    assert saved(tmp_path, later(4)).cause is Cause.KEPT_ASIDE
    assert families(tmp_path) == {MAIN: later(4), SPARE: later(4), KEPT: later(3)}


def test_a_spare_of_worth_is_preferred_to_a_blank_save(tmp_path):
    put(tmp_path, {MAIN: encode(newcomers()), SPARE: THEIRS})
    assert loaded(tmp_path) == (sample(), Cause.KEPT_ASIDE)
    assert families(tmp_path)[KEPT] == newcomers()


@pytest.mark.skipif(sys.platform == "win32", reason="a folder with an open file cannot be moved")
@pytest.mark.parametrize("in_its_place", [Path.touch, Path.mkdir])
def test_a_late_drive_is_taken_up_and_locked(tmp_path, in_its_place):
    drive, waiting = tmp_path / "drive", tmp_path / "waiting"
    saved(waiting / "pigs", sample())
    in_its_place(drive)
    with running(drive / "pigs") as (store, _):
        drive.rename(tmp_path / "hidden")
        waiting.rename(drive)
        store.look().wait()
        assert store.take_arrival() == sample()
        assert not lock_is_free(store.folder)


def test_a_late_folder_that_another_copy_has_is_left_to_it(tmp_path):
    folder = tmp_path / "pigs"
    folder.touch()
    with running(folder) as (store, _):
        folder.unlink()
        with other_copy(folder) as other:
            assert other.stdout.readline() == "True\n"
            put(folder, {MAIN: THEIRS})
            store.write(later()).wait()
            assert (store.trouble.cause, files(folder)) == (Cause.IN_USE, {MAIN: THEIRS})


@pytest.mark.parametrize("away", [False, True])
def test_the_game_returns_to_the_title_as_the_family_that_arrived(start, tmp_path, away):
    puppet = start(holding(newcomers(), 1, 1, 2, 2, 3, room=9))
    puppet.play_until(lambda: puppet.scene == "table", min)
    if away:
        puppet.send(pygame.WINDOWFOCUSLOST)
    put(tmp_path, {MAIN: SAMPLE, SPARE: SAMPLE})
    puppet.until(lambda: puppet.scene == "title")
    assert (puppet.family, puppet.context.soundtrack.language.code) == (sample(), "es")
    puppet.send(pygame.WINDOWFOCUSGAINED)
    puppet.play_until(lambda: puppet.family.match != sample().match, min)
    assert start().family.people.keys() == sample().people.keys()
    assert files(tmp_path)["save.format-1.json"] == SAMPLE
