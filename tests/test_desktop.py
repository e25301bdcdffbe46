"""The real window under a real window manager, which can change it too."""

import json
import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tools.harness.desktop import virtual_desktop
from tools.harness.driver import Program, running

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "openbox", "wmctrl", "xdotool"))), reason="needs X11"
)
SCREEN, MAXIMISED = (800, 500), "maximized_vert,maximized_horz"


@pytest.fixture(scope="module")
def desktop():
    with virtual_desktop("{}x{}".format(*SCREEN)) as desktop:
        yield desktop


@pytest.fixture
def opened(desktop, tmp_path):
    env = {"PATH": os.environ["PATH"], "PYTHONPATH": str(Path(__file__).parent.parent)}
    program = Program([sys.executable, "-m", "piggy_bank", "--data-dir", tmp_path], env)

    @contextmanager
    def opened():
        with running(program, desktop) as game:
            yield game
            game.close()

    return opened


def grows_to(game, size):
    game.until(lambda: game.desktop.size(game.window) == size, f"size of {size}")


def saves(game, folder, **wanted):
    def is_saved():
        file = folder / "save.json"
        return file.exists() and wanted.items() <= json.loads(file.read_text())["settings"].items()

    game.until(is_saved, f"save of {wanted}")


def test_the_window_comes_back_as_it_was_left(opened, desktop, tmp_path):
    with opened() as game:
        desktop.resize(game.window, 500, 300)
        saves(game, tmp_path, window=[500, 300])
        desktop.change(game.window, f"add,{MAXIMISED}")
        saves(game, tmp_path, window=[500, 300], maximised=True)
        maximised = desktop.size(game.window)
        desktop.press("F11")
        grows_to(game, SCREEN)
    with opened() as game:
        grows_to(game, SCREEN)
        desktop.press("Escape")
        grows_to(game, maximised)
        desktop.change(game.window, f"remove,{MAXIMISED}")
        grows_to(game, (500, 300))


def test_the_game_follows_the_window_managers_full_screen(opened, desktop, tmp_path):
    with opened() as game:
        size = desktop.size(game.window)
        desktop.change(game.window, "add,fullscreen")
        saves(game, tmp_path, full_screen=True)
        desktop.press("F11")
        grows_to(game, size)
        desktop.press("alt+Return")
        grows_to(game, SCREEN)
        saves(game, tmp_path, full_screen=True)
        desktop.change(game.window, "remove,fullscreen")
        saves(game, tmp_path, full_screen=False)
        assert game.scene == "title"
