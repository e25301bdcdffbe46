"""The command line."""

from pathlib import Path
from random import Random

import pygame
import pytest

from piggy_bank import __version__
from piggy_bank.app.options import Options, parse
from tools.harness.puppet import Puppet
from tools.harness.scenarios import SEATS, family_at


def test_no_flag_is_needed():
    assert parse([]) == Options(windowed=None, data_dir=None, seed=None, speed=1, trace=None)


def test_every_flag(tmp_path):
    trace = tmp_path / "trace"
    flags = ["--windowed", "800x600", "--data-dir", "here", "--seed", "-3", "--speed", "2.5"]
    options = parse([*flags, "--trace", str(trace), "--time-frames"])
    assert options == ((800, 600), Path("here"), -3, 2.5, trace, True)


@pytest.mark.parametrize(
    "flags",
    [
        *(f"--windowed={size}" for size in ("800", "0x0", "800x-1", "99999x600", "axb")),
        *(f"--speed={speed}" for speed in ("0", "-1", "nan", "inf", "1001", "")),
        *("--seed=1.5", "--seed", "--trace=.", "--trace=no/such/folder", "--loud", "stray"),
        *("two\nlines", "--time-frames"),
    ],
)
def test_a_bad_flag_gets_one_line_and_status_2(flags, capsys):
    with pytest.raises(SystemExit) as ended:
        parse([flags])
    [line] = capsys.readouterr().err.splitlines()
    assert (ended.value.code, line.partition(":")[0]) == (2, "piggy-bank")


@pytest.mark.parametrize(("flag", "answer"), [("--version", __version__), ("--help", "--trace")])
def test_version_and_help(flag, answer, capsys):
    with pytest.raises(SystemExit) as ended:
        parse([flag])
    assert ended.value.code == 0
    assert answer in capsys.readouterr().out


def first_round(folder, seed, speed):
    puppet = Puppet(folder, family_at(SEATS[2]), (320, 180), seed)
    puppet.app.speed = speed
    pygame.event.clear()
    puppet.on_frame = lambda: puppet.app.step(0.02)
    puppet.play_until(lambda: puppet.scene == "round_end", Random(1).choice)
    puppet.close()
    return [record | {"t": 0} for record in puppet.records("deal", "play")]


def test_a_seed_gives_the_same_game_at_any_speed(tmp_path):
    game = first_round(tmp_path / "slow", seed=1, speed=1)
    assert first_round(tmp_path / "fast", seed=1, speed=20) == game
    assert first_round(tmp_path / "other", seed=2, speed=1) != game


def test_windowed_overrides_the_saved_full_screen(start):
    family = family_at(SEATS[2])
    family.settings.full_screen = True
    assert start(family, size=(500, 400)).app.window.surface.size == (500, 400)
