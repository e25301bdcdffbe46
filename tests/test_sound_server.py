"""What a real sound server gets, as it and its speakers come and go."""

import shutil
import time
from array import array

import pygame
import pytest

from piggy_bank.app.presence import MUSIC_LINGERS
from piggy_bank.speech import lines
from piggy_bank.stage import mixer
from piggy_bank.stage.mixer import Device
from tools.harness.scenarios import SEATS, family_at
from tools.harness.sound_server import SoundServer

pytestmark = pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs PulseAudio")
AUDIBLE = 300


@pytest.fixture
def server(monkeypatch, tmp_path_factory):
    server = SoundServer(tmp_path_factory.mktemp("pulse"))
    for name, value in server.env.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(mixer, "RETRY_SECONDS", 0.05)
    monkeypatch.setattr(mixer, "PATIENCE", 10)  # a busy machine is not a hanging device
    yield server
    server.stop()


@pytest.fixture
def game(server, start):
    """At the title, with only the voice to be heard."""
    family = family_at(SEATS[2])
    family.settings.music = family.settings.effects = 0
    puppet = start(family, size=(320, 180))
    pygame.event.clear()
    return puppet


def live(game, until):
    """In real time, with SDL's own events."""
    clock, deadline = pygame.Clock(), time.monotonic() + 20
    while not until():
        assert time.monotonic() < deadline
        game.app.step(clock.tick(100) / 1000)


def reach(game, device):
    live(game, lambda: game.app.soundtrack.mixer.device is device)


def switch_on(game, device=Device.OPEN):
    game.app.soundtrack.mixer.open()
    reach(game, device)


def loud(samples):
    return sum(abs(sample) > AUDIBLE for sample in samples)


def speaks_by_itself(game, server):
    said = len(game.records("say"))
    reach(game, Device.OPEN)
    with server.recording() as heard:
        until = time.monotonic() + 0.6
        live(game, lambda: time.monotonic() > until)
    return len(game.records("say")) > said and loud(heard) > 1000


@pytest.mark.parametrize("trouble", ["late server", "no sink"])
def test_a_game_at_rest_speaks_when_sound_arrives(game, server, trouble):
    if trouble == "no sink":
        server.start(speaker=None)
    switch_on(game, Device.MISSING)
    game.wait(2 * MUSIC_LINGERS)
    assert game.app.presence.at_rest
    assert game.app.soundtrack.silent
    server.plug_in("speaker") if trouble == "no sink" else server.start()
    assert speaks_by_itself(game, server)
    assert not game.app.soundtrack.silent


def test_the_voice_outlives_restarts_of_the_server(game, server):
    server.start()
    switch_on(game)
    game.wait(1)
    for _ in range(4):
        reach(game, Device.OPEN)
        server.stop()
        reach(game, Device.MISSING)
        tried = time.monotonic() + 0.15
        live(game, lambda: time.monotonic() > tried)  # noqa: B023 (called at once)
        server.start()
    assert speaks_by_itself(game, server)


def test_other_speakers_may_come_and_go(game, server, monkeypatch):
    server.start()
    switch_on(game)
    losses, removals = [], []
    monkeypatch.setattr(game.app.soundtrack.mixer, "replace_device", lambda: losses.append(1))

    def is_reported(kind):
        events = pygame.event.get()
        game.app.handle(events)
        return [event for event in events if event.type == kind and not event.iscapture]

    pygame.event.clear()
    plugged_in = server.plug_in("television")
    for kind in (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED):
        deadline = time.monotonic() + 20
        while not (removals := is_reported(kind)) and time.monotonic() < deadline:
            time.sleep(0.01)
        if kind == pygame.AUDIODEVICEADDED:
            server.pull_out(plugged_in)
    assert removals
    assert not losses


@pytest.mark.parametrize("left", ["alone", "minimised", "behind another window"])
def test_the_device_is_let_go_and_the_next_line_is_heard_whole(game, server, left):
    server.start()
    switch_on(game)
    word = lines.number(7)
    clip = array("h", pygame.mixer.Sound(game.app.soundtrack.language.clip(word)).get_raw())[::2]
    game.wait(1)
    assert server.streams == 1
    if left != "alone":
        game.send(pygame.WINDOWMINIMIZED if left == "minimised" else pygame.WINDOWFOCUSLOST)
    game.wait(0.1 if left == "minimised" else 2 * MUSIC_LINGERS)
    live(game, lambda: not server.streams)
    scene = game.app.director.scene
    scene.timeline.stop()
    with server.recording() as heard:
        game.send(pygame.WINDOWFOCUSGAINED)
        scene.cues.tell(word)
        live(game, lambda: not scene.voice.saying)
        scene.voice.hold()  # as the next line would cut it off
        time.sleep(0.2)
    assert loud(heard) == pytest.approx(loud(clip), rel=0.03)
