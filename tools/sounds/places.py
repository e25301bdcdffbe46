"""What is heard on arriving at each place of practice: its air, and who lives there."""

import numpy as np

from tools.sounds import animals, birds, props
from tools.sounds.instruments import marimba
from tools.sounds.waves import Wave, arrange, band, curve, held, noise, one_by_one, wobble

_SECONDS = 2.6


def hen_house() -> Wave:
    straw = _air(700, 2400, 0.5, 1, 0.3, 0.8, 0.4)
    return _scene(straw, (0.15, 1, birds.hen()), (1.2, 0.4, birds.peep()), (1.8, 0.3, birds.peep()))


def orchard() -> Wave:
    leaves = 1.5 * _air(900, 3000, 0.4, 1, 0.5, 0.8, 0.3)
    song = birds.bird()
    return _scene(leaves, (0.25, 0.5, song), (1.15, 1, props.apple()), (1.7, 0.3, song))


def pond() -> Wave:
    lapping = 1.5 * _air(200, 900, 1, 0.8) * wobble(_SECONDS, 1.4, 0.6)
    drips = one_by_one(0.16, map(props.drip, (620, 840, 720)))
    return _scene(lapping, (0.15, 0.6, drips), (0.8, 1, birds.quack()), (1.7, 0.7, animals.frog()))


def barn() -> Wave:
    draught = _air(150, 600, 0.6, 1, 0.7, 0.5)
    rafters = _echoed(birds.flutter()), _echoed(birds.coo())
    return _scene(draught, (0.1, 0.9, rafters[0]), (0.9, 1, rafters[1]))


def haystack() -> Wave:
    hay = 1.3 * _air(600, 2600, 0.3, 1, 0.4, 0.7, 0.3) * wobble(_SECONDS, 9, 0.3)
    return _scene(hay, (0.25, 1, animals.dig()), (1.4, 0.8, animals.giggle()))


def market() -> Wave:
    """A tune stands in for the crowd, whose voices would compete with the greeting."""
    bustle = _air(250, 1000, 0.6, 1, 0.8, 0.6) * wobble(_SECONDS, 3.7, 0.3)
    tune = one_by_one(0.18, (marimba(note, 0.5) for note in ("F4", "A4", "C5", "A4", "D5", "C5")))
    return _scene(bustle, (0.15, 1, tune), (1.45, 0.7, props.till()))


def _air(low: float, high: float, *gusts: float) -> Wave:
    return 0.07 * noise(_SECONDS, low, high) * curve(_SECONDS, *gusts)


def _echoed(wave: Wave) -> Wave:
    return arrange([(0, wave), (0.09, 0.3 * wave), (0.21, 0.12 * wave)])


def _scene(air: Wave, *events: tuple[float, float, Wave]) -> Wave:
    """An event is its start, its peak and its wave."""
    heard = [(start, peak * wave / np.abs(wave).max()) for start, peak, wave in events]
    # Dulled, as if far off, which also leaves the top of the range to the voice's consonants.
    mix = band(arrange([(0, air), *heard])[: len(air)], 100, 2800)
    return mix * held(_SECONDS, 0.25, 0.6)
