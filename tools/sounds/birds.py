"""The birds' calls, and their wings."""

from tools.sounds.throat import voice
from tools.sounds.waves import Wave, arrange, curve, held, noise, one_by_one, tone, wobble


def hen() -> Wave:
    """Bok, bok, b'gawk."""

    def cluck(seconds: float, *pitches: float) -> Wave:
        pitch = curve(seconds, *pitches) * wobble(seconds, 60, 0.025)
        mouth = (curve(seconds, 550, 900, 750), 180), (curve(seconds, 1200, 1600, 1400), 250)
        return voice(pitch, *mouth) * held(seconds, 0.006, seconds / 2)

    bok = 0.7 * cluck(0.08, 330, 390, 290)
    return arrange([(0, bok), (0.17, bok), (0.36, bok), (0.45, cluck(0.3, 520, 690, 670, 560))])


def bird() -> Wave:
    def chirp(seconds: float, *pitches: float) -> Wave:
        return tone(curve(seconds, *pitches)) * held(seconds, 0.015, seconds / 2)

    tweet = chirp(0.09, 1900, 2700, 2300)
    trill = one_by_one(0.055, (0.7 * chirp(0.045, top, top - 500) for top in (2800, 2650, 2500)))
    return arrange([(0, tweet), (0.15, tweet), (0.32, trill)])


def peep() -> Wave:
    """A chick: each note jumps up, and slides down."""
    note = tone(curve(0.12, 2000, 2750, 2650, 2400, 2050)) * held(0.12, 0.012, 0.06)
    return arrange([(0, note), (0.2, 0.85 * note)])


def quack() -> Wave:
    """A bill that opens on "wa" and snaps shut, all through the nose."""

    def call(seconds: float, pitch: float) -> Wave:
        melody = pitch * curve(seconds, 0.9, 1.05, 1, 0.8) * wobble(seconds, 70, 0.03)
        bill = (
            (curve(seconds, 600, 1050, 1100, 850), 170),
            (curve(seconds, 1100, 1750, 1800, 1600), 220),
            (curve(seconds, 2500), 300),
        )
        return voice(melody, *bill) * held(seconds, 0.012, 0.05)

    return arrange([(0, call(0.18, 250)), (0.25, 0.8 * call(0.16, 230))])


def owl() -> Wave:
    """Hoo, hu-hooo, on the music's own F and A so that it is not eerie."""

    def hoot(seconds: float, pitch: float) -> Wave:
        melody = pitch * curve(seconds, 0.93, 1, 1.01, 1, 0.94) * wobble(seconds, 11, 0.006)
        breath = 0.04 * noise(seconds, 300, 900)
        return (tone(melody, (1, 0.12, 0.03)) + breath) * held(seconds, 0.04, seconds / 2)

    return arrange([(0, hoot(0.3, 440)), (0.45, 0.6 * hoot(0.12, 349)), (0.6, hoot(0.5, 349))])


def caw() -> Wave:
    """A crow, hoarse but in no hurry."""

    def call(seconds: float, pitch: float) -> Wave:
        melody = pitch * curve(seconds, 0.85, 1.03, 1, 0.93, 0.78) * wobble(seconds, 83, 0.05)
        beak = (curve(seconds, 900, 1150, 900), 220), (curve(seconds, 1500, 1600, 1250), 280)
        return voice(melody, *beak) * wobble(seconds, 62, 0.4) * held(seconds, 0.025, 0.12)

    return arrange([(0, call(0.27, 420)), (0.38, 0.85 * call(0.3, 395))])


def coo() -> Wave:
    """A dove: the long note rolls in the throat."""

    def note(seconds: float, roll: float, *pitches: float) -> Wave:
        hum = tone(curve(seconds, *pitches), (1, 0.2, 0.05)) * wobble(seconds, 27, roll)
        return hum * held(seconds, 0.04, seconds / 2)

    rolled = note(0.42, 0.5, 450, 580, 560, 500, 460)
    last = 0.7 * note(0.24, 0.1, 480, 490, 440)
    return arrange([(0, 0.7 * note(0.13, 0.1, 430, 480)), (0.17, rolled), (0.65, last)])


def flutter() -> Wave:
    """Small wings, going away."""
    beats = (0.84**n * noise(0.05, 400, 2000, seed=n) * held(0.05, 0.015, 0.033) for n in range(9))
    return one_by_one(0.058, beats)
