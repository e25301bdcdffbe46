"""Things that play a note. Everything is in F major, so effects agree with the music."""

from tools.sounds.waves import Wave, curve, held, layer, struck, tone, wobble

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "Bb": 10}
_SHRILL = 4500
"""Hertz. Overtones fade out as they come near it."""


def hertz(note: str) -> float:
    """The pitch of a note such as "Bb4"."""
    above_a4 = SEMITONES[note[:-1]] - 9 + 12 * (int(note[-1]) - 4)
    return 440 * 2 ** (above_a4 / 12)


def marimba(note: str, seconds: float = 0.9) -> Wave:
    return _bar(hertz(note), seconds, (1, 1, 0.4), (2, 0.04, 0.12), (4, 0.16, 0.035), attack=0.005)


def bell(note: str, seconds: float = 0.6) -> Wave:
    return _bar(hertz(note), seconds, (1, 1, seconds / 4), (2, 0.25, 0.1), (3.01, 0.12, 0.05))


def clink(note: str) -> Wave:
    """A coin: one clear pitch under brief overtones that are out of tune, as metal's are."""
    overtones = (1.012, 0.3, 0.04), (2.76, 0.5, 0.022), (5.4, 0.35, 0.012), (8.93, 0.25, 0.007)
    return _bar(hertz(note), 0.2, (1, 1, 0.045), *overtones, attack=0.001)


def bass(note: str, seconds: float) -> Wave:
    # A laptop cannot play the fundamental; the harmonics let the ear supply it.
    return tone(curve(seconds, hertz(note)), (1, 0.45, 0.15)) * struck(seconds, 0.6, attack=0.02)


def toy_horn(note: str, seconds: float) -> Wave:
    pitch = curve(seconds, hertz(note)) * wobble(seconds, 5.5, 0.005)
    fading = curve(seconds, 1, 0.8, 0.6) * held(seconds, 0.02, seconds / 3)
    return tone(pitch, (1, 0.55, 0.35, 0.16, 0.07, 0.03)) * fading


def bubble(seconds: float, *pitches: float) -> Wave:
    """A round blip that slides through `pitches`."""
    return tone(curve(seconds, *pitches), (1, 0.15)) * struck(seconds, seconds / 2, attack=0.005)


def _bar(
    pitch: float, seconds: float, *partials: tuple[float, float, float], attack: float = 0.002
) -> Wave:
    """Something struck. A partial is its ratio to `pitch`, its level and its decay."""
    return layer(
        *(
            tone(curve(seconds, pitch * ratio))
            * struck(seconds, decay, attack)
            * (level / (1 + (pitch * ratio / _SHRILL) ** 6))
            for ratio, level, decay in partials
        )
    )
