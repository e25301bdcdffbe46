"""The sound device: present, absent, slow or pulled out. SDL's dummy stands in for it."""

from threading import Event

import pygame
import pytest

from piggy_bank.rules.sums import Sum
from piggy_bank.sound.soundtrack import SOUNDS
from piggy_bank.speech import lines
from piggy_bank.speech.language import Language
from piggy_bank.stage import mixer as module
from piggy_bank.stage.mixer import PATIENCE, RETRY_SECONDS, VOICE_CHANNEL, Device, Mixer
from tools.harness.scenarios import SEATS, family_at, holding

ENGLISH = Language("en")
SHORT, LONG = ENGLISH.clip(lines.number(2)), ENGLISH.clip(lines.whole_sum(Sum(7, 5)))


class Speaker:
    """Notes what the voice channel is given, so that no test races the end of a clip."""

    def __init__(self):
        self.lines, self.sounding = [], False

    def play(self, sound):
        self.lines.append(sound)
        self.sounding = True

    def stop(self):
        self.sounding = False


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    now = [100.0]
    monkeypatch.setattr(module, "monotonic", lambda: now[0])
    return now


@pytest.fixture
def speaker(monkeypatch):
    speaker = Speaker()
    monkeypatch.setattr(pygame.mixer, "Channel", {VOICE_CHANNEL: speaker}.__getitem__)
    return speaker


@pytest.fixture
def mixer():
    mixer = Mixer(SOUNDS / "music.ogg")
    yield mixer
    mixer.close()


@pytest.fixture
def slow_device(monkeypatch):
    """It answers once this is set."""
    answered = Event()
    monkeypatch.setattr(module, "_device_answers", answered.wait)
    yield answered
    answered.set()


def settle(mixer):
    mixer._worker.finish()


def opened(mixer):
    mixer.open()
    settle(mixer)
    return mixer


def test_the_500th_line_still_sounds(mixer, speaker):
    opened(mixer)
    for _ in range(500):
        speaker.lines.clear()
        mixer.play(SOUNDS / "tap.ogg", 1)
        mixer.speak(SHORT, 1)
        settle(mixer)
        [line] = speaker.lines
    assert line.get_volume() == 1
    assert any(line.get_raw())


def test_effects_never_take_the_channel_of_the_voice(mixer):
    opened(mixer)
    for effect in SOUNDS.glob("coin-*.ogg"):
        mixer.play(effect, 1)
    settle(mixer)
    assert pygame.mixer.Channel(VOICE_CHANNEL).get_sound() is None


@pytest.mark.parametrize("content", [None, b"", b"OggS but not really", LONG.read_bytes()[:200]])
def test_a_missing_or_damaged_clip_is_skipped(mixer, speaker, tmp_path, content):
    clip = tmp_path / "clip.ogg"
    if content is not None:
        clip.write_bytes(content)
    opened(mixer).speak(LONG, 1)
    settle(mixer)
    mixer.play(clip, 1)
    mixer.speak(clip, 1)
    settle(mixer)
    assert not speaker.sounding
    mixer.speak(SHORT, 1)
    settle(mixer)
    assert speaker.sounding


def test_the_voice_does_without_the_music(speaker, tmp_path):
    mixer = opened(Mixer(tmp_path / "no-music.ogg"))
    mixer.set_music(1)
    mixer.speak(SHORT, 1)
    mixer.close()
    assert speaker.lines


def test_a_line_waits_a_moment_for_a_device_that_is_opening(mixer, speaker, slow_device):
    mixer.open()
    mixer.speak(LONG, 1)
    mixer.speak(SHORT, 1)
    slow_device.set()
    settle(mixer)
    assert [line.get_length() < 1 for line in speaker.lines] == [True]


def test_a_device_that_hangs_counts_as_none_until_it_answers(mixer, speaker, slow_device, clock):
    mixer.open()
    mixer.speak(LONG, 1)
    clock[0] += 10 * PATIENCE
    assert mixer.device is Device.MISSING
    slow_device.set()
    settle(mixer)
    assert mixer.keep_trying()
    assert not speaker.lines


def play_a_card(puppet):
    puppet.tap("go", "card-0")
    puppet.until(lambda: puppet.app.director.scene.voice.saying_vital)
    return puppet.records("say")[-1]["text"]


def at_the_table():
    return holding(family_at(SEATS[2]), 1, 1, 2, 2, 3, room=9)


def test_with_no_device_the_game_shows_so_and_keeps_its_pace(start, monkeypatch):
    ends = []
    for driver in ("dummy", "no-such-driver"):
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        puppet = start(at_the_table())
        soundtrack = puppet.context.soundtrack
        opened(soundtrack.mixer)
        total = play_a_card(puppet)
        puppet.frame()
        caption = puppet.app.director.scene._caption.text
        assert (soundtrack.silent, caption) == ((False, None) if not ends else (True, total))
        ends.append(puppet.context.trace.now)
    assert ends[0] == pytest.approx(ends[1], abs=0.1)


def test_a_total_cut_off_by_pulling_the_headphones_is_said_again(start, speaker):
    puppet = start(at_the_table())
    mixer = opened(puppet.context.soundtrack.mixer)
    total = play_a_card(puppet)
    settle(mixer)
    speaker.lines.clear()
    puppet.send(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0)
    settle(mixer)
    assert [said["text"] for said in puppet.records("say")[-2:]] == [total, total]
    assert len(speaker.lines) == 1


def test_a_device_that_keeps_failing_never_holds_up_the_game(start, clock):
    puppet = start(at_the_table())
    mixer = opened(puppet.context.soundtrack.mixer)
    total = play_a_card(puppet)
    for _ in range(10):
        puppet.send(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0)
        settle(mixer)
        clock[0] += RETRY_SECONDS
        puppet.frame()
        settle(mixer)
        assert mixer.device is Device.OPEN
    assert [said["text"] for said in puppet.records("say")].count(total) == 2


def test_a_line_keeps_its_whole_time_while_the_device_wakes(start, slow_device):
    puppet = start(at_the_table())
    total = play_a_card(puppet)
    puppet.context.soundtrack.mixer.open()
    puppet.wait(10)
    assert puppet.app.director.scene.voice.saying.text == total
    slow_device.set()


def test_looking_for_a_device_is_quiet_and_unhurried(start, clock, monkeypatch):
    tries = []
    monkeypatch.setattr(module, "_device_answers", lambda: tries.append(clock[0]))
    puppet = start()
    soundtrack = puppet.context.soundtrack
    opened(soundtrack.mixer)
    for _ in range(20):
        clock[0] += RETRY_SECONDS / 4
        puppet.frame()
        assert soundtrack.silent
        settle(soundtrack.mixer)
    assert len(tries) == 6
