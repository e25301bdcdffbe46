"""An animal's voice: a throat's pulses, shaped by a mouth that moves."""

import numpy as np

from tools.sounds.waves import Wave, band, phase

_HIGHEST_HARMONIC = 4500


def voice(pitch: Wave, *formants: tuple[Wave, float]) -> Wave:
    """Glottal pulses, built harmonic by harmonic, through resonances of (centre, width)."""
    angle, sound = phase(pitch), np.zeros(len(pitch))
    for n in range(1, int(_HIGHEST_HARMONIC / pitch.min())):
        hertz = n * pitch
        ringing = sum(1 / (1 + 2j * (hertz - centre) / width) for centre, width in formants)
        sound += (ringing * np.exp(1j * n * angle)).real / n**0.6
    # Rounding off the pulses' tips lets the voice be fuller at the same peak.
    return band(np.tanh(1.8 * sound / np.abs(sound).max()), 90, 3600)
