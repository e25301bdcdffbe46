"""The pigs and the farm: a throat's pulses, shaped by a mouth that moves."""

import numpy as np

from tools.sounds.waves import (
    Wave,
    arrange,
    band,
    curve,
    held,
    noise,
    one_by_one,
    phase,
    tone,
    wobble,
)

_HIGHEST_HARMONIC = 4500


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


def hen() -> Wave:
    """Bok, bok, b'gawk."""

    def cluck(seconds: float, *pitches: float) -> Wave:
        pitch = curve(seconds, *pitches) * wobble(seconds, 60, 0.025)
        mouth = (curve(seconds, 550, 900, 750), 180), (curve(seconds, 1200, 1600, 1400), 250)
        return _voice(pitch, *mouth) * held(seconds, 0.006, seconds / 2)

    bok = 0.7 * cluck(0.08, 330, 390, 290)
    return arrange([(0, bok), (0.17, bok), (0.36, bok), (0.45, cluck(0.3, 520, 690, 670, 560))])


def bird() -> Wave:
    def chirp(seconds: float, *pitches: float) -> Wave:
        return tone(curve(seconds, *pitches)) * held(seconds, 0.015, seconds / 2)

    tweet = chirp(0.09, 1900, 2700, 2300)
    trill = one_by_one(0.055, (0.7 * chirp(0.045, top, top - 500) for top in (2800, 2650, 2500)))
    return arrange([(0, tweet), (0.15, tweet), (0.32, trill)])


def frog() -> Wave:
    """Rib-bit: pulses slow enough to be heard one by one."""

    def croak(seconds: float, pulses: float, rise: float) -> Wave:
        mouth = (curve(seconds, 480, 480 * rise), 110), (curve(seconds, 1300, 1300 * rise), 160)
        return _voice(curve(seconds, pulses, pulses * rise), *mouth) * held(seconds, 0.02, 0.04)

    return arrange([(0, croak(0.18, 48, 1.15)), (0.24, croak(0.13, 75, 1.45))])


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
    oink = _voice(pitch * melody, *formants) * gruff * held(seconds, 0.02, 0.05)
    return arrange([(0, 0.55 * _snort(size)), (0.06, oink * curve(seconds, 0.9, 1, 1, 0.8, 0.4))])


def _snort(size: float) -> Wave:
    """Breath through the nose, chopped by a flapping palate."""
    flaps = (wobble(0.11, 48 / size, 1) / 2) ** 2
    return noise(0.11, 350 / size, 1700 / size) * flaps * held(0.11, 0.015, 0.04)


def _voice(pitch: Wave, *formants: tuple[Wave, float]) -> Wave:
    """Glottal pulses, built harmonic by harmonic, through resonances of (centre, width)."""
    angle, sound = phase(pitch), np.zeros(len(pitch))
    for n in range(1, int(_HIGHEST_HARMONIC / pitch.min())):
        hertz = n * pitch
        ringing = sum(1 / (1 + 2j * (hertz - centre) / width) for centre, width in formants)
        sound += (ringing * np.exp(1j * n * angle)).real / n**0.6
    # Rounding off the pulses' tips lets the voice be fuller at the same peak.
    return band(np.tanh(1.8 * sound / np.abs(sound).max()), 90, 3600)
