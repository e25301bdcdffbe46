"""Mouse, touch and keyboard each play the whole game, and no slip of a hand does harm."""

from random import Random

import pygame
import pytest

from tools.harness.gestures import KEYS
from tools.harness.scenarios import SEATS, facing, family_at, holding, sample_problems

RING = pygame.Color("#8fe3ff")
SKY = 640, 4


@pytest.fixture
def table(start):
    """A child's turn."""
    puppet = start(holding(family_at(SEATS[2]), 1, 1, 2, 2, 3, room=9))
    puppet.tap("go")
    puppet.until(lambda: "card-0" in puppet.targets)
    return puppet


def touch(puppet, pixel, finger=0):
    width, height = puppet.app.window.surface.size
    puppet.send(pygame.FINGERDOWN, x=pixel[0] / width, y=pixel[1] / height, finger_id=finger)


def cards_played(puppet):
    puppet.wait(0.5)
    return [record["card"] for record in puppet.records("play")]


def by_touch(puppet, name):
    touch(puppet, puppet.targets[name].center)


def by_keyboard(puppet, name):
    """The ring shows round a way on from the first key, and the arrows reach any other."""
    targets = puppet.app.director.scene.targets
    assert targets.focused.name in puppet.ways_on()
    for _ in range(len(puppet.targets) + 1):
        puppet.press(pygame.K_RIGHT)
        if targets.focused.name == name:
            break
    puppet.wait(0.1)
    rect = puppet.targets[name]
    picture = puppet.picture()
    edge = [picture.get_at((rect.centerx, rect.top - above)) for above in range(5)]
    assert RING in edge, f"no ring round {name} in {puppet.scene}"
    puppet.press(pygame.K_RETURN)


def follow(puppet, use, done):
    rng = Random(1)
    for _ in range(600):
        puppet.until(lambda: done() or puppet.ways_on())
        if done():
            return
        use(puppet, rng.choice(puppet.ways_on()))
        puppet.frame()
    pytest.fail(f"stuck in {puppet.scene}")


@pytest.mark.parametrize("use", [by_touch, by_keyboard])
def test_a_first_game_from_the_title_to_the_winner(start, use):
    puppet = start(size=(640, 360))
    follow(puppet, use, lambda: puppet.scene == "age")
    puppet.wait(1)
    use(puppet, "age-5")
    follow(puppet, use, lambda: puppet.scene == "winner")
    assert "tutorial" in [scene["name"] for scene in puppet.records("scene")]


@pytest.mark.parametrize("use", [by_touch, by_keyboard])
def test_a_sitting_from_the_title_to_the_stall(start, use):
    puppet = start(size=(640, 360))
    puppet.wait(1)
    use(puppet, "practice")
    follow(puppet, use, lambda: puppet.scene == "stall")
    assert len(puppet.records("activity")) == 8


@pytest.mark.parametrize("use", [by_touch, by_keyboard])
@pytest.mark.parametrize(
    "problem", {type(one): one for one in sample_problems()}.values(), ids=lambda one: one.question
)
def test_every_activity_is_answered_without_a_mouse(start, use, problem):
    puppet = start(facing(problem), size=(640, 360))
    puppet.tap("practice")
    while not puppet.records("answered"):
        puppet.until(puppet.ways_on)
        use(puppet, puppet.rightly(puppet.ways_on()))
        puppet.frame()
    assert puppet.records("answered")[0]["right"]


@pytest.mark.parametrize(
    "path", [(), ("new-game",), ("go", "pause"), ("practice",), ("practice", "go", "who")]
)
def test_the_arrows_reach_every_target(start, path):
    puppet = start(holding(family_at(SEATS[2]), 1, 1, 2, 2, 3, room=9))
    puppet.tap(*path)
    puppet.wait(1)
    for key, mod in ((pygame.K_RIGHT, 0), (pygame.K_TAB, pygame.KMOD_LSHIFT)):
        reached = set()
        for _ in puppet.targets:
            puppet.send(pygame.KEYDOWN, key=key, mod=mod)
            reached.add(puppet.app.director.scene.targets.focused.name)
        assert reached == set(puppet.targets)


def test_enter_plays_no_card_until_the_ring_has_shown_which(table):
    table.press(pygame.K_RETURN)
    assert cards_played(table) == []
    table.press(pygame.K_RETURN)
    assert cards_played(table) == [1]


@pytest.mark.parametrize("button", [1, 2, 3, 6, 7])
def test_any_mouse_button_counts_on_press(table, button):
    table.click(table.targets["card-4"].center, button)
    assert cards_played(table) == [3]


def test_the_wheel_does_nothing(table):
    for button in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN):
        table.click(table.targets["card-4"].center, button)
    assert cards_played(table) == []


@pytest.mark.parametrize(("delay", "marked"), [(0, True), (0, False), (0.05, False), (0.3, True)])
def test_a_touch_that_is_reported_twice_counts_once(start, delay, marked):
    """A card that breaks the bank is the hard case: a second tap on it would play it."""
    puppet = start(holding(family_at(SEATS[2]), 1, 1, 2, 2, 5, room=2))
    puppet.tap("go")
    puppet.until(lambda: "card-4" in puppet.targets)
    at = puppet.targets["card-4"].center
    touch(puppet, at)
    puppet.wait(delay)
    puppet.send(pygame.MOUSEBUTTONDOWN, pos=at, button=1, touch=marked)
    assert cards_played(puppet) == []
    puppet.wait(1)
    touch(puppet, at)
    assert cards_played(puppet) == [5]


def test_a_resting_palm_blocks_nothing(table):
    touch(table, SKY, finger=0)
    table.send(pygame.MOUSEBUTTONDOWN, pos=SKY, button=1, touch=True)
    touch(table, table.targets["card-4"].center, finger=1)
    assert cards_played(table) == [3]


def test_a_tap_just_after_the_screen_changes_is_ignored(start):
    puppet = start(family_at(SEATS[2]))
    puppet.tap("go")
    puppet.until(lambda: puppet.scene == "setup")
    puppet.wait(0.3)
    [go] = [one for one in puppet.app.director.scene.targets.all if one.name == "go"]
    puppet.click(go.rect.center)
    puppet.wait(1)
    assert puppet.scene == "setup"


@pytest.mark.parametrize("path", [(), ("new-game",), ("go",), ("go", "pause"), ("practice",)])
def test_no_single_key_or_tap_quits_abandons_or_erases(start, path):
    family = holding(family_at(SEATS[2]), 1, 1, 2, 2, 3, room=9)

    def arrive():
        puppet = start(family, size=(320, 180))
        puppet.tap(*path)
        puppet.wait(0.6)
        return puppet

    def check(puppet):
        puppet.wait(0.1)
        assert puppet.app.running
        assert puppet.family.match.game.banks == family.match.game.banks
        assert [(one.age, [*one.belongings.owns]) for one in puppet.family.people.values()] == [
            (5, ["party-hat"])
        ]

    puppet = arrive()
    scene = puppet.scene
    for name in puppet.targets:
        puppet = arrive()
        puppet.tap(name)
        check(puppet)
    puppet = arrive()
    for key in set(KEYS):
        puppet.press(key)
        check(puppet)
        if puppet.scene != scene:
            puppet = arrive()


@pytest.mark.parametrize(("num_lock", "card"), [(0, 2), (pygame.KMOD_NUM, 1)])
def test_the_keypad_has_arrows_only_without_num_lock(table, num_lock, card, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    table.press(pygame.K_RIGHT)
    for key in (pygame.K_KP6, pygame.K_KP6, pygame.K_KP6, pygame.K_KP4):
        table.press(key, num_lock)
    table.press(pygame.K_KP_ENTER, num_lock)
    assert cards_played(table) == [card]


@pytest.mark.parametrize(
    ("system", "num_lock", "answers"),
    [("linux", pygame.KMOD_NUM, True), ("linux", 0, False), ("darwin", 0, True)],
)
def test_the_keypad_has_digits_only_with_num_lock(start, monkeypatch, system, num_lock, answers):
    puppet = start(holding(family_at(SEATS[4]), 1, 1, 1, 1, 2, room=9))
    puppet.tap("go", "card-0")
    puppet.until(puppet.right_ways)
    monkeypatch.setattr("sys.platform", system)
    for digit in puppet.right_ways()[0].removeprefix("answer-"):
        puppet.press(getattr(pygame, f"K_KP{digit}"), num_lock)
    puppet.wait(1.2)
    assert [one["right"] for one in puppet.records("answered")] == [True] * answers
