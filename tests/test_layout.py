"""What can be measured of every screen: targets, numerals, contrast."""

from itertools import combinations

import pygame
import pytest

from piggy_bank.stage.pictures import Stack, Text
from piggy_bank.widgets import palette
from tools.harness.scenarios import SEATS, family_at, holding, scenarios

FOR_GROWN_UPS = "gate", "grown_ups", "removal"
WALKED = [one for one in scenarios() if not one.name.endswith(("classic", "fives"))]


@pytest.mark.parametrize("scenario", WALKED, ids=lambda scenario: scenario.name)
def test_targets_are_big_apart_and_inside_the_window(start, scenario):
    puppet = start(scenario.family)
    for_children = set()
    puppet.on_frame = lambda: (
        puppet.scene in FOR_GROWN_UPS
        or for_children.add(tuple((name, tuple(rect)) for name, rect in puppet.targets.items()))
    )
    assert list(scenario.tour(puppet))
    for targets in for_children:
        rects = {name: pygame.Rect(rect) for name, rect in targets}
        for name, rect in rects.items():
            assert min(rect.size) >= 90, name
            assert pygame.Rect(0, 0, 1280, 720).contains(rect), name
        for one, other in combinations(rects, 2):
            assert not rects[one].colliderect(rects[other]), (one, other)


@pytest.mark.parametrize(
    "size", [(1024, 600), (1280, 720), (1024, 768), (1280, 1024), (2560, 1080)]
)
def test_the_total_stands_at_least_14_percent_of_the_screen_tall(start, size):
    puppet = start(holding(family_at(SEATS[2]), 1, 2, 3, 4, 5, room=2), size=size)
    puppet.tap("go")
    puppet.until(puppet.ways_on)
    board = puppet.app.director.scene.tabletop.tally.sum_board
    board.show_total(11)
    puppet.wait(0.5)
    inside = pygame.FRect(560, 0, 160, 2 * (146 - board.y) - 14)
    inside.centery = board.y
    digits = puppet.picture().subsurface(puppet.app.director.viewport.to_pixels(inside))
    ink = pygame.mask.from_threshold(digits, palette.PLUM, (60, 60, 60)).get_bounding_rects()
    assert len(ink) == 2  # the 11
    assert min(digit.h for digit in ink) >= 0.14 * size[1]


def luminance(colour):
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in pygame.Color(colour).normalized[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(
    "scenario", ["help", "adding", "practice-AddTwoCards-fives_tens", "2-little"]
)
def test_every_numeral_and_word_contrasts_with_what_is_behind_it(start, scenario):
    [(_, family, tour)] = [one for one in scenarios() if one.name == scenario]
    puppet = start(family)
    studio, checked = puppet.app.director.studio, set()

    def check(picture):
        if not isinstance(picture, Stack) or picture in checked:
            return
        checked.add(picture)
        for index, (layer, x, y) in enumerate(picture.layers):
            check(layer)
            if isinstance(layer, Text) and index:
                surface, left, top = studio.image(Stack(picture.layers[:index]))
                spot = int(x - left), int(y - top)
                if surface.get_rect().collidepoint(spot) and surface.get_at(spot).a == 255:
                    dark, light = sorted(map(luminance, (layer.colour, surface.get_at(spot))))
                    ratios[layer] = (light + 0.05) / (dark + 0.05)

    ratios = {}
    for _ in tour(puppet):
        for sprite in puppet.app.director.scene.root.descendants():
            check(sprite.picture)
    assert len(ratios) > 5
    assert {text: ratio for text, ratio in ratios.items() if ratio < 4.5} == {}
