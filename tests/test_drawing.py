"""Repainting only what changed gives the same picture as repainting everything."""

import pygame
import pytest

from tools.harness.scenarios import SEATS, family_at, holding, scenarios


def pixels(puppet):
    return pygame.image.tobytes(puppet.picture(), "RGB")


@pytest.mark.parametrize("name", ["help", "pigs", "practice-HopAlong-count_on"])
def test_partial_repaints_leave_no_smears(start, name):
    [(_, family, tour)] = [one for one in scenarios() if one.name == name]
    puppet = start(family, size=(500, 333), drawing=True)
    for moment in tour(puppet):
        gradual = pixels(puppet)
        puppet.app.window.surface.fill("black")
        puppet.app.director.repaint()
        same = gradual == pixels(puppet)
        assert same, moment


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
