"""Write every sound into assets/sounds: `python -m tools.sounds`."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tools.sounds import animals, birds, effects, ogg, places, props
from tools.sounds.instruments import clink
from tools.sounds.music import music
from tools.sounds.waves import RATE, Wave

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"

CREDITS = """\
# Sounds

Every effect and the music were made for Piggy Bank by `python -m tools.sounds`, from arithmetic
alone: there are no recordings or samples. They are under the project's MIT licence.
"""


def sounds() -> Iterator[tuple[str, Wave, float]]:
    """Each sound's name, its wave, and its peak in dBFS.

    Speech peaks at -2 dBFS, which leaves a fifth of full scale for an effect and the music.
    Only the pop takes more, for its first tenth of a second.
    """
    yield "music", music(), -20
    yield "tap", effects.tap(), -19
    yield "card-slide", effects.card_slide(), -20
    yield "card-flip", effects.card_flip(), -18
    yield "card-place", effects.card_place(), -18
    yield "shuffle", effects.shuffle(), -18
    for count, note in enumerate(effects.COIN_NOTES):
        # The ear is keener to the high ones, and a number is spoken over each.
        yield f"coin-{count}", clink(note), -17.5 - count / 4
    yield "spill", effects.spill(), -17
    yield "gold", effects.gold(), -18
    yield "hop", effects.hop(), -19
    yield "right", effects.right(), -17
    yield "hmm", effects.hmm(), -22
    yield "creak", effects.creak(), -18
    yield "pop", effects.pop(), -11
    yield "mend", effects.mend(), -17
    yield "fill", effects.fill(), -17
    yield "empty", effects.empty(), -17
    yield "win", effects.win(), -16
    yield "present", effects.present(), -17
    yield "twinkle", effects.twinkle(), -20
    yield "oink-gentle", animals.oink_gentle(), -17
    yield "oink-steady", animals.oink_steady(), -17
    yield "oink-clever", animals.oink_clever(), -17
    yield "oink-host", animals.oink_host(), -17
    yield "hen", birds.hen(), -19
    yield "bird", birds.bird(), -26
    yield "frog", animals.frog(), -18
    yield "bell", props.counter_bell(), -20
    yield "lid", props.lid(), -19
    yield "egg", props.egg(), -19
    yield "splash", props.splash(), -19
    yield "apple", props.apple(), -18
    yield "crunch", props.crunch(), -18
    yield "till", props.till(), -18
    yield "peep", birds.peep(), -27
    yield "quack", birds.quack(), -19
    yield "owl", birds.owl(), -22
    yield "caw", birds.caw(), -20
    yield "coo", birds.coo(), -21
    yield "flutter", birds.flutter(), -19
    yield "dig", animals.dig(), -17
    yield "giggle", animals.giggle(), -20
    yield "purr", animals.purr(), -19
    yield "squeak", animals.squeak(), -26
    # A greeting is spoken over each of these.
    yield "place-hen-house", places.hen_house(), -26
    yield "place-orchard", places.orchard(), -23
    yield "place-pond", places.pond(), -23
    yield "place-barn", places.barn(), -26
    yield "place-haystack", places.haystack(), -24
    yield "place-market", places.market(), -26


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, wave, peak in sounds():
        encoded = ogg.encode(wave * 10 ** (peak / 20) / np.abs(wave).max())
        (FOLDER / f"{name}.ogg").write_bytes(encoded)
        print(f"{name:<16} {len(wave) / RATE:6.2f} s {len(encoded) / 1000:6.1f} KB")
    (FOLDER / "CREDITS.md").write_text(CREDITS, encoding="utf-8")


if __name__ == "__main__":
    main()
