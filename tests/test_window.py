"""Resizing, scaled displays, leaving the window, and sleep."""

import pygame
import pytest

from piggy_bank.app.application import LONGEST_FRAME
from piggy_bank.app.presence import SWITCH_SECONDS
from tools.harness.scenarios import SEATS, family_at, holding

LEAVING = pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED


@pytest.fixture
def title(start):
    """With a game waiting, at a child's turn."""
    puppet = start(holding(family_at(SEATS[2]), 1, 1, 2, 2, 3, room=9), size=(640, 360))
    puppet.until(puppet.ways_on)
    puppet.app.draw()
    return puppet


@pytest.fixture
def table(title):
    title.tap("go")
    title.until(lambda: "card-0" in title.targets)
    return title


def resize(puppet, size):
    pygame.event.clear()
    puppet.app.window.native.minimum_size = 1, 1  # a tiling desktop takes no notice of it
    puppet.app.window.native.size = size
    puppet.app.step(0)
    puppet.app.draw()


def pixels(puppet):
    return pygame.image.tobytes(puppet.picture(), "RGB")


def is_up_to_date(puppet):
    shown = pixels(puppet)
    puppet.app.window.surface.fill("magenta")
    puppet.app.director.repaint()
    return shown == pixels(puppet)


def frames_drawn(puppet, seconds):
    director, drawn = puppet.app.director, []
    draw = director.draw
    director.draw = lambda *how: drawn.append(draw(*how))
    puppet.drawing = True
    puppet.wait(seconds)
    del director.draw
    return len([areas for areas in drawn if areas])


def goings_on(puppet):
    return puppet.records("say", "play", "deal")


@pytest.mark.parametrize("size", [(900, 300), (333, 777), (20, 9)])
@pytest.mark.parametrize("moment", ["preparing", "wipe", "flight"])
def test_resizing_at_any_moment_leaves_a_whole_picture_and_true_targets(title, moment, size):
    puppet, puppet.drawing = title, True
    puppet.click(puppet.targets["go"].center)
    if moment != "preparing":
        puppet.wait(0.2)
    if moment == "flight":
        puppet.tap("card-0")
        puppet.wait(0.2)
    resize(puppet, size)
    puppet.wait(0.6)
    assert is_up_to_date(puppet)
    puppet.drawing = False
    resize(puppet, (size[0] + 320, size[1] + 180))
    puppet.tap("card-4")
    puppet.wait(0.1)
    assert puppet.records("play")[-1]["card"] == 3


def test_on_a_scaled_display_a_click_lands_where_things_are_drawn(table, monkeypatch):
    dense = pygame.Surface((1280, 720))
    monkeypatch.setattr(type(table.app.window), "surface", dense)
    table.app.draw()
    x, y = table.targets["card-4"].center
    table.click((x // 2, y // 2))
    table.wait(0.1)
    assert table.records("play")[-1]["card"] == 3


def test_full_screen_is_remembered_and_the_way_back_is_resizable(table):
    for wanted in (True, False):
        table.press(pygame.K_F11)
        table.app.draw()
        assert table.app.window.full_screen is table.family.settings.full_screen is wanted
    assert table.app.window.native.resizable
    assert table.app.window.surface.size == (640, 360)


def test_the_flicker_of_focus_that_full_screen_causes_does_not_pause(table):
    table.press(pygame.K_F11)
    table.send(pygame.WINDOWFOCUSLOST)
    table.wait(0.3)
    table.send(pygame.WINDOWFOCUSGAINED)
    table.wait(2 * SWITCH_SECONDS)
    assert "card-0" in table.targets


def test_really_leaving_just_after_full_screen_still_pauses(table):
    table.press(pygame.K_F11)
    table.send(pygame.WINDOWFOCUSLOST)
    table.wait(2 * SWITCH_SECONDS)
    assert table.scene == "pause"


@pytest.mark.parametrize("leaving", LEAVING)
def test_leaving_the_window_pauses_until_play_is_tapped(table, leaving):
    table.tap("card-0")
    table.until(lambda: table.app.director.scene.voice.saying_vital)
    before = goings_on(table)
    table.send(leaving)
    table.wait(30)
    table.send(pygame.WINDOWFOCUSGAINED)
    table.wait(30)
    assert goings_on(table) == before
    table.tap("go")
    assert goings_on(table)[-1]["text"] == before[-1]["text"]


def test_leaving_while_the_table_is_being_prepared_pauses_the_table(title):
    title.click(title.targets["go"].center)
    title.send(pygame.WINDOWFOCUSLOST)
    title.wait(5)
    title.send(pygame.WINDOWFOCUSGAINED)
    title.wait(5)
    assert [scene.name for scene in title.app.director.scenes] == ["table", "pause"]


@pytest.mark.parametrize(
    "path", [(), ("new-game",), ("practice",), ("practice", "go", "who"), ("go", "pause")]
)
def test_any_other_screen_just_stands_still(title, path):
    title.tap(*path)
    title.wait(0.5)
    scenes, before = [*title.app.director.scenes], goings_on(title)
    title.send(pygame.WINDOWFOCUSLOST)
    title.wait(30)
    assert goings_on(title) == before
    title.click((1, 179))  # a desktop may never say that the focus is back
    title.wait(10)
    assert title.app.director.scenes == scenes
    assert goings_on(title) != before or title.scene == "pause"


def test_nothing_is_drawn_while_paused(table):
    table.tap("card-0")
    assert frames_drawn(table, 0.3)
    table.press(pygame.K_ESCAPE)
    frames_drawn(table, 1)
    assert frames_drawn(table, 20) == 0


def test_nothing_is_drawn_while_minimised_and_all_is_drawn_after(table):
    table.send(pygame.WINDOWMINIMIZED)
    assert frames_drawn(table, 2) == 0
    table.app.window.surface.fill("black")
    table.send(pygame.WINDOWRESTORED)
    assert is_up_to_date(table)


def test_the_game_makes_no_leap_after_a_sleep(table):
    before = table.context.trace.now
    table.app.step(8 * 3600)
    assert table.context.trace.now == pytest.approx(before + LONGEST_FRAME)


@pytest.mark.parametrize("path", [("card-0",), ("card-0", "pause")])
def test_closing_the_window_works_at_once_and_loses_nothing(start, table, path):
    table.tap(*path)
    table.send(pygame.QUIT)
    assert not table.app.running
    assert start().family.match == table.family.match


def test_esc_leaves_full_screen_and_still_pauses(table):
    table.press(pygame.K_RETURN, pygame.KMOD_LALT)
    assert table.app.window.look().full_screen
    table.press(pygame.K_ESCAPE)
    assert not table.app.window.look().full_screen
    assert not table.family.settings.full_screen
    assert (table.scene, table.records("play")) == ("pause", [])


@pytest.mark.parametrize(
    ("saved", "kept"), [((500, 400), True), ((9000, 400), False), ((-1, 0), False)]
)
def test_a_saved_size_is_used_if_it_fits_the_screen(start, saved, kept):
    family = family_at(SEATS[2])
    usual = start(family, size=None).app.window.surface.size
    family.settings.window = saved
    assert start(family, size=None).app.window.surface.size == (saved if kept else usual)


def test_a_size_given_by_flag_is_not_remembered(title):
    resize(title, (700, 400))
    title.wait(2)
    assert title.family.settings.window is None
