"""The raw materials: tones, noise, envelopes, filters and a way to lay them out in time."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
"""The mixer's own, so that nothing is resampled in play."""

Wave = NDArray[np.float64]


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, *values: float) -> Wave:
    """Moves through `values`, evenly spaced in time."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def struck(seconds: float, decay: float, attack: float = 0.002) -> Wave:
    """An envelope that rises at once and dies away, to nothing at the very end."""
    time = clock(seconds)
    return np.exp(-time / decay) * held(seconds, attack, release=seconds / 4)


def held(seconds: float, attack: float, release: float) -> Wave:
    """An envelope that is flat between two soft edges."""
    time = clock(seconds)
    edges = np.clip(time / attack, 0, 1) * np.clip((seconds - time) / release, 0, 1)
    return np.sin(edges * np.pi / 2) ** 2


def wobble(seconds: float, hertz: float, depth: float) -> Wave:
    """Swings about 1: vibrato on a pitch, a flutter on a level."""
    return 1 + depth * np.sin(2 * np.pi * hertz * clock(seconds))


def phase(pitch: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(pitch) / RATE


def tone(pitch: Wave, harmonics: Iterable[float] = (1,)) -> Wave:
    """Follows `pitch`, with each harmonic as strong as given."""
    angle = phase(pitch)
    return layer(*(level * np.sin(n * angle) for n, level in enumerate(harmonics, 1)))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """A hiss between two frequencies, about as strong as a plain tone."""
    hiss = band(np.random.default_rng(seed).standard_normal(len(clock(seconds))), low, high)
    return hiss / float(2 * hiss.std())


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep what lies between two frequencies, with gentle slopes."""
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE)
    gain = hertz**2 / np.sqrt(hertz**4 + low**4) / np.sqrt(1 + (hertz / high) ** 8)
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def arrange(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Mix waves, each starting at its own second."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    mix = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        mix[start : start + len(wave)] += wave
    return mix


def layer(*waves: Wave) -> Wave:
    """Mix waves that start together."""
    return arrange((0, wave) for wave in waves)


def one_by_one(gap: float, waves: Iterable[Wave]) -> Wave:
    """Mix waves that start `gap` seconds apart."""
    return arrange((place * gap, wave) for place, wave in enumerate(waves))
