"""Starting, failing and closing, as a family would meet them."""

import json
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pygame
import pytest

from piggy_bank.app import application, error_log, failures
from piggy_bank.app.application import Application
from piggy_bank.app.launch import launch
from piggy_bank.app.options import Options
from piggy_bank.stage import window
from piggy_bank.storage.store import Store
from piggy_bank.storage.trouble import Cause
from piggy_bank.worker import Worker
from tools.harness.scenarios import SEATS, family_at, holding

PROJECT = Path(__file__).parent.parent
PLAY_A_MOMENT = """
import sys
sys.path.insert(0, sys.argv.pop(1))
{before}
import pygame
from piggy_bank.__main__ import main
from piggy_bank.app.application import Application

def step(self, seconds, real=Application.step):
    real(self, seconds)
    if self.context.trace.now > 10:
        self.context.keep()
        pygame.event.post(pygame.Event(pygame.QUIT))

Application.step = step
main()
"""


@pytest.fixture
def boxes(monkeypatch):
    """The text of each message box, on one line."""
    shown = []

    def show(title, text, **style):
        shown.append(" ".join(text.split()))

    monkeypatch.setattr(pygame.display, "message_box", show)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    return shown


@pytest.fixture
def play(monkeypatch, tmp_path, boxes):
    """Launch, do `mischief` in the first frame, and close soon after. Give the exit status."""

    def play(mischief=lambda app: None, folder=tmp_path):
        def step(app, seconds):
            if not app.context.trace.now:
                mischief(app)
            real(app, seconds)
            app.running &= app.context.trace.now < 5

        with monkeypatch.context() as patch:
            patch.setattr(Application, "step", step)
            return launch(Options((320, 180), folder, speed=50))

    real = Application.step
    window.open_display()
    pygame.event.clear()
    yield play
    pygame.event.clear()


def fail():
    raise RuntimeError("the pig is loose")


def fail_in_the_background():
    worker = Worker()
    worker.do(fail)
    worker.finish()


@pytest.mark.parametrize("failure", [fail, fail_in_the_background])
def test_an_error_is_logged_and_explained_and_the_game_resumes(
    play, boxes, start, tmp_path, failure
):
    playing = holding(family_at(SEATS[2]), 1, 1, 2, 2, 3, room=9)

    def mischief(app):
        app.context.take_up(playing)
        app.context.keep()
        failure()

    assert play(mischief) == 1
    [box] = boxes
    assert "the pig is loose" in box
    assert str(tmp_path / "errors.log") in box
    assert "in fail\n" in (tmp_path / "errors.log").read_text()
    assert start().family.match == playing.match


def test_the_log_stays_small_and_keeps_the_newest(tmp_path):
    for number in range(100):
        path = error_log.log(RuntimeError("oink " * 1000, number), tmp_path)
    assert path.stat().st_size <= error_log.MAX_BYTES
    assert path.read_text().strip().endswith("99)")


def test_an_error_is_explained_even_where_nothing_can_be_logged(play, boxes, tmp_path):
    (tmp_path / "file").touch()
    assert play(lambda app: fail(), tmp_path / "file") == 1
    assert "errors.log" not in boxes[0]


@pytest.mark.parametrize("share_left", [None, 0, 0.01, 0.5])
@pytest.mark.parametrize("name", ["backdrops/meadow.svg", "effects/curtain.svg", "font.ttf"])
def test_a_missing_or_damaged_picture_or_font_is_named(
    play, boxes, monkeypatch, tmp_path, name, share_left
):
    """The backdrop is painted for the first frame, and the curtain in the background."""
    art = shutil.copytree(application.ART, tmp_path / "art")
    monkeypatch.setattr(application, "ART", art)
    monkeypatch.setattr(application, "FONT", shutil.copy(application.FONT, art / "font.ttf"))
    whole = (art / name).read_bytes()
    (art / name).unlink()
    if share_left is not None:
        (art / name).write_bytes(whole[: round(len(whole) * share_left)])
    assert play(lambda app: app.context.go.grown_ups()) == 1
    assert str(art / name) in boxes[0]


def test_with_no_display_it_says_so_rather_than_run_unseen(play, boxes, monkeypatch, capsys):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    assert play() == 1
    assert "cannot open its window" in capsys.readouterr().err


def test_a_data_dir_that_is_a_file_plays_on(play, boxes, tmp_path):
    file, causes = tmp_path / "file", []
    file.write_text("precious")

    def family(app):
        app.context.keep().wait()
        causes.append(app.context.store.trouble.cause)

    assert play(family, file) == 0
    assert (boxes, causes, file.read_text()) == ([], [Cause.CANNOT_WRITE], "precious")


def run(folder, before="", cwd=None, **environment):
    """In a process of its own, with next to no environment."""
    script = PLAY_A_MOMENT.format(before=before)
    bare = {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
    return subprocess.run(
        [sys.executable, "-c", script, PROJECT, "--speed=50", f"--data-dir={folder}"],
        env={**bare, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", **environment},
        cwd=cwd,
        capture_output=True,
        timeout=60,
    )


def test_a_second_copy_says_so_goes_by_itself_and_touches_nothing(tmp_path):
    first = Store(tmp_path)
    first.lock()
    first.path.write_text("not a save, and not the second copy's to set aside")
    before = sorted(tmp_path.iterdir())
    hurry = f"import {failures.__name__} as failures; failures.NOTICE_SECONDS = 0.1"
    second = run(tmp_path, hurry)
    first.close()
    assert (second.returncode, second.stderr.strip()) == (0, b"Piggy Bank is already open.")
    assert sorted(tmp_path.iterdir()) == before


@pytest.mark.parametrize("locale", ["C", "tr_TR.ISO-8859-9", "es_MX.UTF-8"])
def test_it_needs_no_working_folder_environment_locale_or_console(tmp_path, locale):
    folder = tmp_path / "Zoë 小猪"
    no_console = "sys.stdin = sys.stdout = sys.stderr = None"
    ended = run(folder, no_console, tmp_path, LC_ALL=locale, LANG=locale, PYTHONUTF8="0")
    assert ended.returncode == 0
    assert [*tmp_path.iterdir()] == [folder]
    assert (folder / "save.json").exists()


def test_garbage_is_collected_again_once_the_game_has_started(tmp_path):
    report = "import atexit, gc; atexit.register(lambda: print(gc.isenabled()))"
    assert run(tmp_path, report).stdout.split()[-1] == b"True"


@pytest.mark.parametrize("flags", [[], ["--time-frames"]])
def test_frames_are_timed_only_when_asked(tmp_path, flags):
    trace = tmp_path / "trace"
    run(tmp_path, f"sys.argv += {['--trace', str(trace), *flags]}")
    records = map(json.loads, trace.read_bytes().splitlines())
    timed = [record["ms"] for record in records if record["kind"] == "frame"]
    assert (sum(timed) > 0) == bool(flags)


@pytest.mark.parametrize("own", [None, "my-accents"])
def test_a_pdf_viewer_is_left_the_users_own_table_of_accents(monkeypatch, own):
    seen = []
    monkeypatch.setattr(os, "environ", {**os.environ, window.COMPOSE_TABLE: own})
    if not own:
        del os.environ[window.COMPOSE_TABLE]
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "dummy")
    monkeypatch.setattr(pygame.display, "init", lambda: seen.append(os.environ["XCOMPOSEFILE"]))
    window.open_display()
    assert (seen, os.environ.get("XCOMPOSEFILE")) == ([own or os.devnull], own)


def test_a_bad_flag_needs_no_console_either(tmp_path):
    assert run(tmp_path, "sys.stdout = sys.stderr = None; sys.argv += ['-x']").returncode == 2


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
@pytest.mark.parametrize("device", ["never opens", "never drains", "always fails"])
def test_a_bad_sound_device_holds_up_neither_play_nor_closing(tmp_path, device):
    speaker = tmp_path / "speaker"
    os.mkfifo(speaker)
    before = ""
    if device == "never drains":
        pipe = f"os.open({str(speaker)!r}, os.O_RDWR | os.O_NONBLOCK)"
        before = f"import os; os.write({pipe}, bytes(2**20))"  # fill it, and never read
    elif device == "always fails":
        speaker = Path("/dev/full")
    ended = run(tmp_path, before, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(speaker))
    assert ended.returncode == 0
    assert (tmp_path / "save.json").exists()
