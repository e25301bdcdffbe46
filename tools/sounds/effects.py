"""Cards, coins, the bank and the celebrations."""

import numpy as np

from tools.sounds.instruments import SEMITONES, bell, bubble, clink, marimba, toy_horn
from tools.sounds.waves import (
    Wave,
    arrange,
    band,
    curve,
    held,
    layer,
    noise,
    one_by_one,
    struck,
    tone,
    wobble,
)

_SCALE = [f"{letter}{octave}" for octave in range(4, 8) for letter in SEMITONES]
COIN_NOTES = _SCALE[_SCALE.index("F4") :][:20]
"""A step up the scale for each coin."""


def tap() -> Wave:
    return layer(bubble(0.07, 520, 700, 720), 0.15 * _flick(seed=1))


def card_slide() -> Wave:
    return noise(0.2, 700, 2600) * curve(0.2, 0, 0.6, 1, 0.45, 0.15, 0)


def card_flip() -> Wave:
    swish = noise(0.09, 900, 3200) * curve(0.09, 0, 0.2, 0.5, 0)
    return arrange([(0, swish), (0.075, _flick(seed=2)), (0.075, 0.5 * bubble(0.05, 420, 300))])


def card_place() -> Wave:
    return layer(bubble(0.1, 260, 170, 150), 0.6 * noise(0.08, 300, 1800) * struck(0.08, 0.015))


def shuffle() -> Wave:
    """A riffle that speeds up, then the pack is squared."""
    starts = 0.62 * np.linspace(0, 1, 20) ** 0.8
    levels = np.interp(starts, (0, 0.3, 0.62), (0.5, 1, 0.6))
    flicks = [(starts[n], levels[n] * _flick(seed=n)) for n in range(len(starts))]
    return arrange([*flicks, (0.7, 0.8 * card_place())])


def spill() -> Wave:
    """Coins bounce away, ever fewer and quieter."""
    notes = ["C6", "F6", "A5", "D6", "G5", "C6", "F5", "A5", "D5", "G5", "C5"]
    return arrange((0.04 * n + 0.003 * n**2, 0.88**n * clink(note)) for n, note in enumerate(notes))


def gold() -> Wave:
    """Rounder and longer than a copper coin."""
    return one_by_one(0.08, [clink("C6"), layer(bell("A6", 0.6), 0.5 * bell("F5", 0.6))])


def hop() -> Wave:
    return bubble(0.15, 240, 380, 520, 600)


def right() -> Wave:
    return one_by_one(0.085, [0.7 * bell("F5", 0.4), 0.8 * bell("A5", 0.4), bell("C6", 0.55)])


def hmm() -> Wave:
    """It lifts at the end, like a question: a falling note would sound like a verdict."""
    return tone(curve(0.3, 294, 288, 294, 335, 349), (1, 0.3, 0.08)) * held(0.3, 0.03, 0.14)


def creak() -> Wave:
    """A balloon being stretched: slow rubs that quicken."""
    rubs = tone(curve(0.5, 38, 52, 47, 75, 105), [1] * 40)
    return band(np.tanh(band(rubs, 450, 1000) / 4), 400, 1500) * held(0.5, 0.08, 0.12)


def pop() -> Wave:
    """A cork, then a spring. Only the cork is loud, so a voice may follow at once."""
    cork = layer(bubble(0.1, 700, 260, 150, 110), 0.5 * noise(0.1, 400, 2800) * struck(0.1, 0.014))
    pitch = curve(0.6, 190, 290, 350, 390) * wobble(0.6, 13, 0.13)
    spring = tone(pitch, (1, 0.5, 0.25, 0.1)) * struck(0.6, 0.25, attack=0.02)
    return arrange([(0, np.tanh(1.5 * cork)), (0.09, 0.36 * spring)])


def mend() -> Wave:
    notes = ["F4", "A4", "C5", "F5", "G5", "A5", "C6", "D6", "F6"]
    return one_by_one(0.06, (bell(note, 0.45) * (0.6 + 0.04 * n) for n, note in enumerate(notes)))


def fill() -> Wave:
    """Three gulps, each higher as the belly fills, and a satisfied ding."""
    gulps = [bubble(0.15, 1.5 * low, low, 1.2 * low, 2.2 * low) for low in (175, 220, 262)]
    return one_by_one(0.17, [*gulps, 0.6 * marimba("F5", 0.35)])


def empty() -> Wave:
    """Glugs and coins running down the scale."""
    glugs = (bubble(0.08, pitch, 1.5 * pitch) for pitch in np.geomspace(520, 190, 6))
    coins = (0.6 * clink(note) for note in reversed(COIN_NOTES[:11]))
    return layer(one_by_one(0.125, glugs), one_by_one(0.065, coins))


def win() -> Wave:
    call = [(0, "C4", 0.13), (0.14, "F4", 0.13), (0.28, "A4", 0.13), (0.42, "C5", 0.26)]
    answer = [(0.7, "Bb4", 0.13), (0.84, "D5", 0.13), (0.98, "F5", 1.02)]
    horn = [(start, toy_horn(note, seconds)) for start, note, seconds in call + answer]
    chord = [(0.98, 0.25 * toy_horn(note, 1.02)) for note in ("F3", "A4", "C5")]
    return arrange([*horn, *chord, (1.2, 0.4 * twinkle())])


def present() -> Wave:
    """The paper rustles, the lid slides up, and there it is."""
    rustle = 0.25 * noise(0.25, 1000, 3200) * wobble(0.25, 22, 0.8) * held(0.25, 0.05, 0.1)
    whistle = 0.6 * tone(curve(0.25, 350, 450, 700)) * held(0.25, 0.05, 0.05)
    chord = one_by_one(0.05, (0.6 * bell(note, 0.7) for note in ("F5", "A5", "C6", "F6")))
    return arrange([(0, rustle), (0.15, whistle), (0.42, chord)])


def twinkle() -> Wave:
    notes = ("C6", "F6", "D6", "A6")
    return one_by_one(0.07, (0.85**n * bell(note, 0.4) for n, note in enumerate(notes)))


def _flick(seed: int) -> Wave:
    return noise(0.04, 800, 3400, seed) * struck(0.04, 0.009, attack=0.001)
