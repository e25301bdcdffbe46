"""From text to the phonemes that Kokoro reads."""

# ruff: noqa: RUF001 (the letters that look odd are IPA)

import re
import subprocess
from functools import cache

from num2words import num2words

from tools.voice.settings import Settings

# Kokoro has one letter for each of these pairs, in every language.
TIED = {
    "a^ɪ": "I",
    "a^ʊ": "W",
    "e^ɪ": "A",
    "o^ʊ": "O",
    "ɔ^ɪ": "Y",
    "d^ʒ": "ʤ",
    "t^ʃ": "ʧ",
    "t^s": "ʦ",
}
CLAUSE = re.compile(r"([^.,:!?¡¿]+)([.,:!?]*)")


def in_words(text: str, settings: Settings) -> str:
    """`text` with its digits spelled out."""
    return re.sub(r"\d+", lambda n: num2words(int(n[0]), lang=settings.num2words), text)


def phonemes(text: str, settings: Settings) -> str:
    words = in_words(_replaced(text, settings.spellings), settings)
    # espeak drops punctuation, which Kokoro needs for its tune, so it reads a clause at a time.
    spoken = " ".join(
        _espeak(clause, settings.espeak) + stop
        for clause, stop in CLAUSE.findall(words)
        if clause.strip()
    )
    for pair, letter in TIED.items():
        spoken = spoken.replace(pair, letter)
    return _replaced(spoken, settings.sounds).replace("^", "")


def _replaced(text: str, patterns: dict[str, str]) -> str:
    for pattern, replacement in patterns.items():
        text = re.sub(pattern, replacement, text)
    return text


@cache
def _espeak(clause: str, voice: str) -> str:
    command = ["espeak-ng", "-q", "--ipa", "--tie=^", "-v", voice, "--", clause.strip()]
    return " ".join(subprocess.check_output(command, encoding="utf-8").split())
