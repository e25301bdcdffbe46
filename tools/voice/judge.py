"""Whether what Whisper heard is what a clip should say."""

import re
import unicodedata
from difflib import SequenceMatcher

from tools.voice.phonemes import in_words
from tools.voice.settings import Settings

LIKENESS = 0.8
"""How alike the letters must be. Names and homophones may be spelled another way; numbers not."""


class Judge:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._values = {self.words(str(value)): value for value in range(100)}
        self._values |= settings.number_words
        longest_first = sorted(self._values, key=len, reverse=True)
        self._number = re.compile(rf"\b(\d+|{'|'.join(longest_first)})\b")
        self._unfit = re.compile(rf"\b(?:{'|'.join(settings.unfit)})\b")

    def words(self, text: str) -> str:
        """`text` with its numbers spelled out, and no capitals, accents or punctuation."""
        return _plain(in_words(text, self._settings))

    def numbers(self, text: str) -> list[int]:
        """The numbers in `text`, in order, whether in digits or in words."""
        found = self._number.findall(_plain(text))
        return [int(number) if number.isdigit() else self._values[number] for number in found]

    def unfit_words(self, heard: str) -> list[str]:
        return [match[0] for match in self._unfit.finditer(heard.lower())]

    def word_for_word(self, text: str, heard: str) -> bool:
        return self.words(text) == self.words(heard)

    def faults(self, text: str, heard: str) -> list[str]:
        faults = [f"unfit word {word!r}" for word in self.unfit_words(heard)]
        if self.numbers(heard) != self.numbers(text):
            faults.append("wrong numbers")
        wanted, got = (self.words(each).replace(" ", "") for each in (text, heard))
        if SequenceMatcher(None, wanted, got).ratio() < LIKENESS:
            faults.append("other words")
        return faults


def _plain(text: str) -> str:
    bare = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))
    return " ".join(re.findall(r"\w+", bare))
