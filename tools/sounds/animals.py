"""The pigs, and the other animals without feathers."""

import numpy as np

from tools.sounds.throat import voice
from tools.sounds.waves import (
    Wave,
    arrange,
    band,
    curve,
    held,
    noise,
    one_by_one,
    phase,
    struck,
    tone,
    wobble,
)


def oink_gentle() -> Wave:
    """Small, quick and eager."""
    return arrange([(0, _oink(0.19, 290, size=0.85)), (0.27, _oink(0.24, 340, size=0.85))])


def oink_steady() -> Wave:
    """One slow grunt from a big chest."""
    return _oink(0.42, 125, size=1.15)


def oink_clever() -> Wave:
    """The second oink lifts, as if with an idea."""
    return arrange([(0, _oink(0.14, 195)), (0.22, _oink(0.3, 215, ending=1.45))])


def oink_host() -> Wave:
    """The plain oink-oink of a picture book."""
    return arrange([(0, _oink(0.24, 205)), (0.33, _oink(0.27, 175))])


def frog() -> Wave:
    """Rib-bit: pulses slow enough to be heard one by one."""

    def croak(seconds: float, pulses: float, rise: float) -> Wave:
        mouth = (curve(seconds, 480, 480 * rise), 110), (curve(seconds, 1300, 1300 * rise), 160)
        return voice(curve(seconds, pulses, pulses * rise), *mouth) * held(seconds, 0.02, 0.04)

    return arrange([(0, croak(0.18, 48, 1.15)), (0.24, croak(0.13, 75, 1.45))])


def giggle() -> Wave:
    """The mole's hee-hee-hee, tumbling down from a high start."""

    def hee(pitch: float) -> Wave:
        mouth = (curve(0.09, pitch), 200), (curve(0.09, 2300, 2600), 350)
        vowel = voice(pitch * curve(0.09, 0.95, 1.06, 0.9), *mouth) * held(0.09, 0.015, 0.05)
        breath = 0.12 * noise(0.04, 1400, 3000) * held(0.04, 0.015, 0.02)
        return arrange([(0, breath), (0.02, vowel)])

    pitches = 620, 700, 660, 590, 540
    return one_by_one(0.125, (0.9**n * hee(pitch) for n, pitch in enumerate(pitches)))


def dig() -> Wave:
    """Two paws by turns, a rest, and then again."""

    def scrape(seed: int) -> Wave:
        top = 2400 if seed % 2 else 1600
        return noise(0.08, 350, top, seed) * wobble(0.08, 90, 0.5) * struck(0.08, 0.04, 0.012)

    starts = 0, 0.085, 0.17, 0.255, 0.42, 0.5, 0.585
    return arrange((start, scrape(seed)) for seed, start in enumerate(starts))


def purr() -> Wave:
    """Out, then in. The pulses ring high enough for a laptop's speaker to play them."""

    def breath(seconds: float, pulses: float, chest: float) -> Wave:
        pitch = curve(seconds, pulses, 1.06 * pulses, 0.95 * pulses)
        rumble = voice(pitch, (curve(seconds, chest), 140), (curve(seconds, 2.2 * chest), 200))
        return band(rumble, 120, 900) * held(seconds, 0.12, 0.2)

    return arrange([(0, breath(0.65, 25, 230)), (0.66, 0.7 * breath(0.5, 28, 290))])


def squeak() -> Wave:
    """A mouse, pitched well below a real one so as not to be shrill."""

    def eek(seconds: float, *pitches: float) -> Wave:
        pitch = curve(seconds, *pitches) * wobble(seconds, 45, 0.02)
        return tone(pitch, (1, 0.15)) * held(seconds, 0.012, seconds / 2)

    return arrange([(0, 0.8 * eek(0.07, 1400, 1900, 1750)), (0.12, eek(0.14, 1500, 2100, 2000))])


def _oink(seconds: float, pitch: float, size: float = 1, ending: float = 0.8) -> Wave:
    """A snort, then a mouth that goes from "o" to "i" and closes on "nk"."""
    melody = curve(seconds, 0.75, 1.05, 1.2, 1.1, ending) * wobble(seconds, 31, 0.03)
    formants = (
        (curve(seconds, 480, 620, 560, 400, 280) / size, 130),
        (curve(seconds, 820, 950, 1500, 2100, 2200) / size, 170),
        (curve(seconds, 2500, 2500, 2700, 2900, 2700) / size, 300),
        (curve(seconds, 1150) / size, 260),  # the nose, which does not move
    )
    # Every other pulse is weaker, which makes a grunt of a hum.
    gruff = 1 + curve(seconds, 0.7, 0.35, 0.2, 0.4) * np.sin(phase(pitch * melody) / 2)
    oink = voice(pitch * melody, *formants) * gruff * held(seconds, 0.02, 0.05)
    return arrange([(0, 0.55 * _snort(size)), (0.06, oink * curve(seconds, 0.9, 1, 1, 0.8, 0.4))])


def _snort(size: float) -> Wave:
    """Breath through the nose, chopped by a flapping palate."""
    flaps = (wobble(0.11, 48 / size, 1) / 2) ** 2
    return noise(0.11, 350 / size, 1700 / size) * flaps * held(0.11, 0.015, 0.04)
