"""Repainting only what changed gives the same picture as repainting everything."""

from math import prod
from random import Random
from threading import Event

import pygame
import pytest
from pygame import Color, FRect, Rect

from piggy_bank.app.application import ART
from piggy_bank.stage import poser, renderer
from piggy_bank.stage.painter import Band, Painter
from piggy_bank.stage.pictures import Panel, Svg, Veil
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.stamps import Stamp, differences, merged, repaint
from piggy_bank.stage.svg import _trimmed, rasterise
from piggy_bank.widgets.controls.button import sheet, tile
from tools.harness.scenarios import SEATS, family_at, holding, scenarios

EGG_BOX = Svg("places/hen-house/egg-box")


def pixels(puppet):
    return pygame.image.tobytes(puppet.picture(), "RGB")


@pytest.mark.parametrize("name", ["first", "help", "pigs", "practice-HopAlong-count_on"])
def test_partial_repaints_leave_no_smears(start, name):
    [(_, family, tour)] = [one for one in scenarios() if one.name == name]
    puppet = start(family, size=(500, 333), drawing=True)
    for moment in tour(puppet):
        gradual = pixels(puppet)
        puppet.app.window.surface.fill("black")
        puppet.app.director.repaint()
        same = gradual == pixels(puppet)
        assert same, moment


@pytest.mark.parametrize("seed", range(5))
def test_like_pictures_at_one_place_leave_no_smears(seed):
    rng, kinds = Random(seed), []
    for index, colour in enumerate(["#ff000080", "#00ff0080", "#0000ff80", "white"]):
        kinds.append(Stamp(pygame.Surface((4, 4), pygame.SRCALPHA), 1 + index, 1 + index))
        kinds[-1].surface.fill(colour)
    gradual, whole = pygame.Surface((9, 9)), pygame.Surface((9, 9))
    ground, before = Stamp(whole.copy(), 0, 0), []
    for _ in range(100):
        now = [ground, *rng.choices(kinds, k=rng.randrange(6))]
        repaint(gradual, merged(stamp.rect for stamp in differences(before, now)), now)
        repaint(whole, [whole.get_rect()], now)
        assert pygame.image.tobytes(gradual, "RGB") == pygame.image.tobytes(whole, "RGB")
        before = now


def test_an_overlay_over_another_leaves_the_scene_no_darker(start):
    puppet = start(family_at(SEATS[2]), size=(640, 360))
    puppet.tap("go", "seat-0")
    margins = {}
    for target in "new", "go", "back":
        puppet.until(lambda: target in puppet.targets)  # noqa: B023 (called at once)
        puppet.app.director.repaint()
        margins[puppet.scene] = puppet.picture().get_at((10, 300))
        puppet.tap(target)
    assert margins["picker"] == margins["animals"] == margins["age"]


@pytest.mark.parametrize("size", [(1024, 600), (333, 777), (1500, 301)])
def test_the_backdrop_fills_a_window_of_any_shape(start, size):
    puppet = start(size=size)
    puppet.app.window.surface.fill("black")
    bare = pygame.mask.from_threshold(puppet.picture(), "black", (12, 12, 12))
    assert bare.count() == 0


@pytest.mark.parametrize("target", ["card-2", "pause", "repeat"])
def test_a_tap_shows_on_the_next_frame(start, target):
    puppet = start(holding(family_at(SEATS[2]), 1, 2, 3, 4, 5, room=6))
    puppet.tap("go")
    puppet.wait(4)
    rect = puppet.targets[target].inflate(8, 8)
    before = pygame.image.tobytes(puppet.picture().subsurface(rect), "RGB")
    puppet.tap(target)
    changed = before != pygame.image.tobytes(puppet.picture().subsurface(rect), "RGB")
    assert changed


@pytest.fixture
def slow_art(monkeypatch):
    """The egg box cannot be painted until this is set."""
    painted, svg = Event(), Painter.svg

    def slowly(painter, picture):
        assert picture != EGG_BOX or painted.wait(20)
        return svg(painter, picture)

    monkeypatch.setattr(Painter, "svg", slowly)
    monkeypatch.setattr(renderer, "MOST_SECONDS_BEHIND", 60)
    yield painted
    painted.set()


def test_what_moves_does_not_wait_for_a_slow_picture_and_nothing_goes_before_it_comes(
    start, slow_art
):
    puppet = start(size=(640, 360))
    root, window = puppet.app.director.scene.root, puppet.app.window.surface
    red, blue = (root.add(Sprite(Panel(80, 80, 0, fill), (100, 100))) for fill in ("red", "blue"))
    blue.x = 300
    puppet.app.draw()
    red.remove()
    root.add(Sprite(EGG_BOX, (640, 500)))
    blue.x = 500
    assert puppet.app.draw(hurried=True)
    assert (window.get_at((50, 50)), window.get_at((250, 50))) == (Color("red"), Color("blue"))
    slow_art.set()
    while puppet.app.director.behind:
        puppet.app.draw(hurried=True)
    gradual = pygame.image.tobytes(window, "RGB")
    puppet.app.director.repaint()
    assert gradual == pixels(puppet)
    assert window.get_at((50, 50)) != Color("red")


def test_the_art_in_memory_never_has_two_backdrops_or_much_to_spare(start):
    puppet = start(holding(family_at(SEATS[2]), 1, 2, 3, 4, 5, room=6), drawing=True)
    studio, held = puppet.app.director.studio, []

    def weigh():
        areas = {part: prod(image.surface.size) for part, image in studio._images.items()}
        bands = sum(area for part, area in areas.items() if isinstance(part, Band))
        held.append((bands / (1280 * 720), sum(areas.values()) / (1280 * 720)))

    puppet.on_frame = weigh
    puppet.tap("go", "card-0", "pause", "home", "go", "pause")
    assert 1 < max(bands for bands, _ in held) < 1.5
    assert max(everything for _, everything in held) < 3.5


def test_what_a_wipe_has_uncovered_is_whole(start):
    puppet = start(holding(family_at(SEATS[4]), 1, 2, 3, 4, 5, room=6), drawing=True)
    director, window = puppet.app.director, puppet.app.window.surface
    puppet.tap("go")
    puppet.until(lambda: director.wiping)
    for _ in range(3):
        puppet.wait(0.1)
        whole, bare = window.copy(), Rect(0, 0, director._renderer._revealed, window.height)
        renderer.Renderer(director.studio).draw(director.roots, whole, 1, hurried=False)
        same = pygame.mask.from_threshold(window, "black", (1, 1, 1), whole)
        assert same.overlap_area(pygame.Mask(bare.size, fill=True), (0, 0)) == prod(bare.size) > 0


def test_a_wipe_waits_for_slow_art_and_nothing_unseen_can_be_tapped(start, slow_art):
    puppet = start(family_at(SEATS[2]), size=(640, 360))
    director = puppet.app.director
    puppet.tap("go")
    puppet.until(lambda: director.wiping)
    director.overhead.add(Sprite(EGG_BOX))
    puppet.app.draw(hurried=True)
    puppet.wait(1)
    assert (director.wiping, puppet.targets) == (True, {})
    slow_art.set()
    puppet.app.draw()
    puppet.wait(0.5)
    assert "go" in puppet.targets


def test_a_large_picture_is_stretched_like_a_small_one(start, monkeypatch):
    shown = []
    for large in (10**9, 20_000):
        monkeypatch.setattr(poser, "LARGE_PIXELS", large)
        puppet = start(size=(640, 360))
        boxes = [puppet.app.director.overhead.add(Sprite(EGG_BOX, (x, 360))) for x in (300, 900)]
        for sizes in ((0.9, 0.9), (0.8, 0.9), (1.2, 0.8), (0.8, 1.2), (0.5, 0.7)):
            for sprite, size in zip(boxes, sizes, strict=True):
                sprite.width, sprite.height = size, 1.7 - size
            shown.append(pixels(puppet))
    same = [plain == large for plain, large in zip(shown[:5], shown[5:], strict=True)]
    assert same == [True] * 5


def test_a_hurried_frame_moves_everything_and_the_poses_catch_up(start, monkeypatch):
    monkeypatch.setattr(renderer, "POSING_SECONDS", 0)
    puppet = start(size=(640, 360))
    bar, window = Panel(200, 20, 0, "red"), puppet.app.window.surface
    bars = [puppet.app.director.overhead.add(Sprite(bar, (x, 100))) for x in (200, 600, 1000)]
    puppet.app.draw()
    for turn, sprite in enumerate(bars):
        sprite.y, sprite.angle = 400, 89 + turn
    for upright in (0, 1, 2, 3):
        assert puppet.app.draw(hurried=True)
        assert all(window.get_at((x, 200)) == Color("red") for x in (100, 300, 500))
        assert sum(window.get_at((x, 240)) == Color("red") for x in (100, 300, 500)) == upright
    assert not puppet.app.draw(hurried=True)


@pytest.mark.parametrize(("width", "first_shown"), [(0.2, 20), (0.92, 100)])
def test_a_new_sprite_waits_for_its_pose_only_if_that_is_slight(
    start, monkeypatch, width, first_shown
):
    monkeypatch.setattr(renderer, "POSING_SECONDS", 0)
    puppet = start(size=(640, 360))
    overhead, bar = puppet.app.director.overhead, Panel(200, 20, 0, "red")
    overhead.add(Sprite(bar, (200, 100)))
    puppet.app.draw()
    overhead.add(Sprite(bar, (640, 400))).width = width
    for expected in (first_shown, 100 * width):
        puppet.app.draw(hurried=True)
        row = puppet.app.window.surface.subsurface(0, 200, 640, 1)
        red = pygame.mask.from_threshold(row, "red", (30, 30, 30)).count()
        assert red == pytest.approx(expected, abs=2)


def test_poses_wait_in_the_frame_that_repaints_the_whole_window(start, monkeypatch):
    monkeypatch.setattr(renderer, "POSING_SECONDS", 60)
    monkeypatch.setattr(renderer, "PAINTING_SECONDS", 60)
    puppet = start(size=(640, 360))
    veil = puppet.app.director.overhead.add(Sprite())
    bar = puppet.app.director.overhead.add(Sprite(Panel(200, 20, 0, "red"), (600, 400)))
    puppet.app.draw()
    veil.picture, bar.angle = Veil("#00000080"), 90
    for upright in (False, True):
        puppet.app.draw(hurried=True)
        assert (puppet.app.window.surface.get_at((300, 240)) == Color("red")) is upright


@pytest.mark.parametrize("seed", range(20))
def test_each_stale_pixel_is_repainted_once(seed):
    rng = Random(seed)
    stale = [Rect([rng.randrange(60) for _ in range(4)]) for _ in range(12)]
    areas = merged(stale)
    wanted, repainted = pygame.Mask((120, 120)), pygame.Mask((120, 120))
    for mask, rects in ((wanted, stale), (repainted, areas)):
        for rect in rects:
            mask.draw(pygame.Mask(rect.size, fill=True), rect.topleft)
    assert repainted.overlap_area(wanted, (0, 0)) == wanted.count()
    assert repainted.count() == sum(prod(area.size) for area in areas)


def test_things_that_cross_do_not_have_all_between_them_repainted():
    areas = merged([Rect(0, 45, 100, 10), Rect(45, 0, 10, 100)])
    assert sum(prod(area.size) for area in areas) == 1900


@pytest.mark.parametrize("size", [(320, 180), (1024, 600), (1777, 1001)])
def test_a_sheet_is_drawn_like_any_other_panel(start, size):
    puppet = start(size=size)
    page, shown = puppet.app.director.overhead.add(Sprite(at=(640, 345))), []
    puppet.app.director.overhead.add(Sprite(EGG_BOX, (300, 500)))
    puppet.app.director.overhead.add(Sprite(Veil("#00000080")))
    over = puppet.app.director.overhead.add(Sprite(at=(800, 400)))
    for kind in tile, None, sheet:
        page.picture = kind and kind(900, 570, radius=32)
        over.picture = kind and kind(760, 330, radius=60)
        shown.append(pixels(puppet))
    assert [one == shown[0] for one in shown] == [True, False, True]


def test_a_large_picture_has_no_seams(start, monkeypatch):
    painter, shown = start().app.director.studio.painter, []
    for large in (10**9, 20_000):
        monkeypatch.setattr("piggy_bank.stage.svg.LARGE_PIXELS", large)
        surface, left, top = painter.svg(EGG_BOX)
        shown.append(pygame.Surface((600, 400)))
        shown[-1].blit(surface, (300 + left, 200 + top))
    assert pygame.mask.from_threshold(shown[0], "black", (8, 8, 8), shown[1]).count() == 600 * 400


def test_rasterising_only_the_ink_loses_none_of_any_picture(start):
    painter = start().app.director.studio.painter
    for file in ART.rglob("*.svg"):
        name = file.relative_to(ART).with_suffix("").as_posix()
        width, height, body = painter._read(name)
        if width < 1280:
            whole = _trimmed(rasterise(body, (0, 0, width, height), 1))
            part = painter.svg(Svg(name))
            inks = [
                FRect(image.surface.get_bounding_rect(8)).move(image.left, image.top)
                for image in (whole, part)
            ]
            assert inks[0] == inks[1], name
