"""A language: its catalogues in `assets/locale/<code>` and its clips in `assets/voice/<code>`.

Nothing is read until it is needed, and a missing or damaged file never stops the game.
"""

import re
import struct
from collections.abc import Iterable, Mapping
from functools import cached_property
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

import msgspec

from piggy_bank import ASSETS
from piggy_bank.speech.line import Line

ENGLISH = "en"
VOICES = ASSETS / "voice"
LOCALES = ASSETS / "locale"

SECONDS_A_WORD = 0.35
SHORTEST_READING = 0.5


class Recording(msgspec.Struct, frozen=True):
    """What a language's index knows of one clip."""

    text: str
    seconds: float
    recipe: str
    """A digest of all that went into the clip, so that only what changes is rendered again."""


def languages() -> list[str]:
    """The code of every language that has a voice."""
    return sorted(settings.parent.name for settings in VOICES.glob("*/voice.toml"))


def best_language(preferred: Iterable[str]) -> str:
    """The first of codes such as `es`, `es_MX` or `es-MX.UTF-8` that we speak, else English."""
    spoken = {code.lower(): code for code in languages()}
    for code in preferred:
        parts = re.split(r"[-_.@]", code.lower())
        for candidate in ("_".join(parts[:2]), parts[0]):
            if candidate in spoken:
                return spoken[candidate]
    return ENGLISH


def posix_languages(environment: Mapping[str, str]) -> list[str]:
    """The user's languages, best first, by the rule of Python's `gettext`."""
    settings = (environment.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = next(filter(None, settings), "").split(":")
    return [ENGLISH if code.partition(".")[0] in ("C", "POSIX") else code for code in wanted]


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.folder = VOICES / code
        self.settings_file = self.folder / "voice.toml"
        self.index_file = self.folder / "index.json"
        self.printed_deck = ASSETS / "print" / f"piggy-bank-{code}.pdf"

    @cached_property
    def name(self) -> str:
        """What the language calls itself."""
        try:
            return str(msgspec.toml.decode(self.settings_file.read_bytes())["name"])
        except (OSError, KeyError, ValueError, msgspec.DecodeError):
            return self.code

    @cached_property
    def index(self) -> dict[str, Recording]:
        """Each recording, by the name of its clip."""
        try:
            return msgspec.json.decode(self.index_file.read_bytes(), type=dict[str, Recording])
        except (OSError, ValueError, msgspec.DecodeError):
            return {}

    def text(self, line: Line) -> str:
        """The words of `line`, with its numbers in digits."""
        if line.plural:
            wording = self._speech.ngettext(line.wording, line.plural, line.numbers[0])
        else:
            wording = self._speech.gettext(line.wording)
        return wording.format(*line.numbers)

    def clip(self, line: Line) -> Path:
        return self.folder / f"{line.clip}.ogg"

    def seconds(self, line: Line) -> float:
        """How long `line` takes, known without a sound device so that the pace never changes."""
        if recording := self.index.get(line.clip):
            return recording.seconds
        return max(SHORTEST_READING, SECONDS_A_WORD * len(self.text(line).split()))

    def gettext(self, message: str) -> str:
        """Text that is written and never spoken."""
        return self._interface.gettext(message)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return self._interface.ngettext(singular, plural, count)

    def catalogue_file(self, domain: str) -> Path:
        return LOCALES / self.code / "LC_MESSAGES" / f"{domain}.mo"

    @cached_property
    def _speech(self) -> NullTranslations:
        return self._catalogue("speech")

    @cached_property
    def _interface(self) -> NullTranslations:
        return self._catalogue("interface")

    def _catalogue(self, domain: str) -> NullTranslations:
        try:
            with self.catalogue_file(domain).open("rb") as file:
                return GNUTranslations(file)
        except (OSError, LookupError, ValueError, struct.error):
            return NullTranslations()
