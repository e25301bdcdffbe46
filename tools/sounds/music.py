"""The tune: a stroll round the farm, for marimba and bass, that ends where it begins."""

from collections.abc import Iterator

import numpy as np

from tools.sounds.instruments import bass, marimba
from tools.sounds.waves import RATE, Wave, arrange

BEAT = 60 / 105
BEATS_IN_BAR = 4
SWING = 0.1
"""How late a note between two beats comes, in beats."""

# The bass's two notes, then the two that answer each. All lie under the melody.
_CHORDS = {
    "F": ("F2", "C3", "A3", "C4"),
    "Bb": ("Bb2", "F2", "Bb3", "D4"),
    "C": ("C3", "G2", "G3", "Bb3"),
    "Dm": ("D3", "A2", "F3", "A3"),
    "Am": ("A2", "E3", "A3", "C4"),
    "Gm": ("G2", "D3", "G3", "Bb3"),
}

# A bar is a chord and eight half-beats; a dot lets the last note ring. The melody stays under
# 700 Hz, well below the consonants that tell one number from another.
_SETTING_OUT = (
    ("F", "A4 . C5 A4 F4 . A4 ."),
    ("Bb", "Bb4 . D5 Bb4 F4 . . ."),
    ("F", "A4 Bb4 C5 . F5 . C5 ."),
    ("C", "G4 A4 G4 . C4 . . ."),
    ("F", "A4 . C5 A4 F4 . A4 ."),
    ("Bb", "Bb4 . D5 F5 D5 . . ."),
)
_A_REST = (
    ("C", "C5 D5 C5 Bb4 G4 . E4 ."),
    ("F", "F4 . A4 . C5 . . ."),
)
_OVER_THE_HILL = (
    ("Dm", "D5 . . C5 A4 . . ."),
    ("Am", "C5 . . A4 E4 . . ."),
    ("Bb", "F4 G4 Bb4 . D5 . Bb4 ."),
    ("F", "C5 . . . . . A4 C5"),
    ("Dm", "D5 . . E5 F5 . D5 ."),
    ("Am", "E5 . C5 . A4 . . ."),
    ("Gm", "Bb4 A4 G4 . D5 . Bb4 ."),
    ("C", "G4 . . . . . E4 G4"),
)
_HOME = (
    ("C", "C5 E5 D5 C5 Bb4 . G4 ."),
    ("F", "F4 . C4 . F4 . . ."),
)
TUNE = _SETTING_OUT + _A_REST + _OVER_THE_HILL + _SETTING_OUT + _HOME


def music() -> Wave:
    played = arrange((beat * BEAT, note) for beat, note in _notes())
    length = round(len(TUNE) * BEATS_IN_BAR * BEAT * RATE)
    loop, ringing_on = played[:length], played[length:]
    loop[: len(ringing_on)] += ringing_on
    loop = _evened(loop)
    # The seam goes in the hush before the first note, where a player's hiccup cannot be heard.
    return np.roll(loop, RATE // 20)


def _evened(loop: Wave) -> Wave:
    """Ease down the moments where notes pile up, so that the rest can be louder."""
    blocks = np.array_split(np.abs(loop), len(loop) // (RATE // 50))
    peaks = np.array([block.max() for block in blocks])
    nearby = np.max([np.roll(peaks, shift) for shift in range(-2, 3)], axis=0)
    gains = np.minimum(1, np.quantile(peaks, 0.8) / nearby)
    smooth = np.mean([np.roll(gains, shift) for shift in range(-2, 3)], axis=0)
    return loop * np.interp(np.linspace(0, len(peaks) - 1, len(loop)), range(len(peaks)), smooth)


def _notes() -> Iterator[tuple[float, Wave]]:
    for bar, (chord, melody) in enumerate(TUNE):
        start = bar * BEATS_IN_BAR
        for half, note in enumerate(melody.split()):
            between = half % 2
            if note != ".":
                yield start + half / 2 + between * SWING, (1 - 0.2 * between) * marimba(note, 1.1)
        root, fifth, *answer = _CHORDS[chord]
        for beat, note in ((0, root), (2, fifth)):
            yield start + beat, 0.36 * bass(note, 1.8 * BEAT)
            yield start + beat + 1, 0.17 * arrange((0, marimba(each, 0.6)) for each in answer)
