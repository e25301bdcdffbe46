"""The effects and the music, as the mixer decodes them."""

import math
from array import array
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

FOLDER = Path(__file__).parents[1] / "assets" / "sounds"
RATE = 44_100
COINS = [f"coin-{count}" for count in range(20)]
EFFECTS = [
    *COINS,
    *("tap", "card-slide", "card-flip", "card-place", "shuffle"),
    *("spill", "gold", "creak", "pop", "mend", "fill", "empty"),
    *("hop", "right", "hmm", "win", "present", "twinkle"),
    *("oink-gentle", "oink-steady", "oink-clever", "oink-host", "hen", "bird", "frog"),
    *("bell", "lid", "egg", "splash", "apple", "crunch", "till"),
    *("peep", "quack", "owl", "caw", "coo", "flutter", "dig", "giggle", "purr", "squeak"),
]
ARRIVALS = [
    f"place-{place}" for place in ("hen-house", "orchard", "pond", "barn", "haystack", "market")
]
SPEECH_PEAK = 10 ** (-2 / 20)


@pytest.fixture(scope="module")
def sounds():
    """Every file's samples, from -1 to 1."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, channels=1, allowedchanges=0)
        raw = {path.stem: pygame.mixer.Sound(path).get_raw() for path in FOLDER.glob("*.ogg")}
        pygame.mixer.quit()
    return {name: array("f", (s / 32768 for s in array("h", data))) for name, data in raw.items()}


def peak(samples):
    return max(map(abs, samples))


def decibels(level):
    return 20 * math.log10(level)


def rms(samples):
    return math.sqrt(sum(sample * sample for sample in samples) / len(samples))


def pitch(clink):
    """From its zero crossings, once the overtones have died away."""
    ring = clink[RATE // 20 : RATE * 3 // 20]
    return sum(a < 0 <= b for a, b in pairwise(ring)) * RATE / len(ring)


def test_every_sound_is_there(sounds):
    assert set(sounds) == {*EFFECTS, *ARRIVALS, "music"}


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_short_soft_and_free_of_clicks(sounds, name):
    samples = sounds[name]
    assert len(samples) <= 2.1 * RATE
    assert -28 < decibels(peak(samples)) < (-10 if name == "pop" else -14)
    assert abs(samples[0]) < 0.01 and abs(samples[-1]) < 0.002


@pytest.mark.parametrize("name", ARRIVALS)
def test_an_arrival_lies_under_speech_and_is_free_of_clicks(sounds, name):
    samples = sounds[name]
    assert 2 <= len(samples) / RATE <= 3
    assert -28 < decibels(peak(samples)) < -22
    # About as loud as the music while that is ducked for speech.
    assert -46 < decibels(rms(samples)) < -36
    assert abs(samples[0]) < 0.002 and abs(samples[-1]) < 0.002


def test_speech_an_effect_and_ducked_music_cannot_clip(sounds):
    effects = {name: sounds[name] for name in EFFECTS} | {"pop": sounds["pop"][RATE // 10 :]}
    loudest = max(map(peak, effects.values()))
    assert SPEECH_PEAK + loudest + 0.4 * peak(sounds["music"]) < 1


def test_clinks_rise_with_the_count_and_never_get_shrill(sounds):
    pitches = [pitch(sounds[name]) for name in COINS]
    assert all(1.03 < higher / lower < 1.17 for lower, higher in pairwise(pitches))
    assert pitches[-1] < 2500


@pytest.mark.parametrize("name", COINS)
def test_a_clink_gets_out_of_the_way_of_its_number(sounds, name):
    assert decibels(peak(sounds[name][RATE // 10 :])) < -34


def test_the_music_is_quiet_and_small(sounds):
    music = sounds["music"]
    assert 40 <= len(music) / RATE <= 60
    assert decibels(peak(music)) < -18
    assert -32 < decibels(rms(music)) < -28
    assert (FOLDER / "music.ogg").stat().st_size < 400_000


def test_the_music_loops_without_a_click_or_a_gap(sounds):
    music = sounds["music"]
    assert abs(music[0] - music[-1]) < 0.001
    # No longer a silence, on either side, than a breath between two bars.
    assert peak(music[: RATE // 10]) > 0.02
    assert peak(music[-RATE // 2 :]) > 0.005
