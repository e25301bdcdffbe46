"""The corner's button for the deck to print, with a stand-in for the system's viewer."""

import os
import sys
import time

import pytest

from piggy_bank.scenes.grown_ups.printing import FAILED, OPENING
from piggy_bank.speech.language import Language, languages
from piggy_bank.stage.viewer import Viewing
from tests.stand_in_viewer import StandInViewer
from tests.test_grown_ups import enter, family_of, writing

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it would open a real viewer")


@pytest.fixture
def viewer(tmp_path, monkeypatch):
    with StandInViewer(tmp_path / "viewer") as viewer:
        monkeypatch.setenv("PATH", str(viewer.folder))
        yield viewer


def eventually(condition):
    """The viewer is a real process, so this waits on the real clock."""
    for _ in range(3000):
        if result := condition():
            return result
        time.sleep(0.01)
    raise TimeoutError


def press_print(puppet):
    enter(puppet, "tab-how-to-play", "print")
    assert puppet.scene == "printing"
    return puppet


def shows_the_path(puppet, path):
    return str(path).replace(" ", "") in "".join(writing(puppet)).replace(" ", "")


@pytest.mark.parametrize("code", languages())
def test_it_opens_the_deck_in_the_games_language_and_plays_on_meanwhile(start, viewer, code):
    viewer.install()
    puppet = press_print(start(family_of(language=code)))
    deck = Language(code).printed_deck
    assert eventually(viewer.call)["arguments"] == [str(deck)]
    puppet.wait(1)
    assert puppet.context.gettext(OPENING[0]) in writing(puppet)
    assert shows_the_path(puppet, deck)
    puppet.tap("go")
    assert puppet.scene == "grown_ups"


@pytest.mark.parametrize("status", [None, 3], ids=["none installed", "it refuses"])
def test_with_no_viewer_it_says_so_and_where_the_file_is(start, viewer, status):
    if status:
        viewer.install(status)
    puppet = press_print(start(family_of()))
    eventually(lambda: puppet.frame() or FAILED[0] in writing(puppet))
    assert OPENING[0] not in writing(puppet)
    assert shows_the_path(puppet, Language("en").printed_deck)


@pytest.mark.parametrize("full_screen", [True, False])
def test_full_screen_makes_way_for_the_viewer_and_comes_back(start, viewer, full_screen):
    puppet = start(family_of())
    puppet.context.set_full_screen(full_screen)
    press_print(puppet)
    assert not puppet.context.window.full_screen
    eventually(lambda: puppet.frame() or FAILED[0] in writing(puppet))
    puppet.tap("go")
    assert puppet.context.window.full_screen == puppet.family.settings.full_screen == full_screen


@pytest.mark.parametrize(
    ("frozen", "original", "wanted"),
    [(True, None, None), (True, "/theirs", "/theirs"), (False, None, "/first")],
)
def test_the_viewer_gets_the_users_libraries(viewer, monkeypatch, frozen, original, wanted):
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/first")
    if original:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    viewer.install()
    Viewing(Language("en").printed_deck)
    assert eventually(viewer.call)["libraries"] == wanted
    assert os.environ["LD_LIBRARY_PATH"] == "/first"


def test_a_missing_file_is_not_handed_over(viewer, tmp_path):
    viewer.install()
    viewing = Viewing(tmp_path / "gone.pdf")
    eventually(lambda: viewing.failed)
    assert viewer.call() is None
