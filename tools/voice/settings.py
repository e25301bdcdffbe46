"""A language's `voice.toml`: all that the tool knows about how to speak it."""

import msgspec
from msgspec import Struct

from piggy_bank.speech.language import Language


class Speaker(Struct, forbid_unknown_fields=True):
    voice: str
    """The name of a Kokoro voice."""
    speed: float = 1.0
    pitch: float = 1.0
    """Played this much faster, like a tape: above 1 is a smaller animal."""


class Take(Struct, forbid_unknown_fields=True):
    """How one clip differs from the way that its line would be said."""

    speed: float | None = None
    phonemes: str | None = None
    carried: bool | None = None


class Settings(Struct, forbid_unknown_fields=True):
    name: str
    espeak: str
    whisper: str
    num2words: str
    carrier: str
    """Said before a short line and cut off again, since a lone word gets stray vowels."""
    carry_up_to: int
    """The most words that a line can have and still need the carrier."""
    unfit: list[str]
    """Patterns for whole words that no clip may be heard to say."""
    speakers: dict[str, Speaker]
    speeds: dict[str, float] = {}
    """By English wording, where * stands for anything, for lines that set the game's pace."""
    longest: dict[str, float] = {}
    """Seconds, by English wording. A clip that runs over is said faster."""
    spellings: dict[str, str] = {}
    """Patterns replaced in the text, in order, before espeak reads it."""
    sounds: dict[str, str] = {}
    """Patterns replaced in espeak's phonemes, in order."""
    number_words: dict[str, int] = {}
    """Forms of a number that num2words does not give."""
    takes: dict[str, Take] = {}


def load_settings(language: Language) -> Settings:
    return msgspec.toml.decode(language.settings_file.read_bytes(), type=Settings)
