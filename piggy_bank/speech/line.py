"""One thing that can be said."""

import re

from msgspec import Struct

NARRATOR = "narrator"


class Line(Struct, frozen=True):
    wording: str
    """In English, with {0}, {1}... for the numbers. It is the message id in a catalogue."""
    numbers: tuple[int, ...] = ()
    plural: str | None = None
    """The wording when the first number is not 1."""
    speaker: str = NARRATOR

    @property
    def clip(self) -> str:
        """The name of its recording in every language: `7-plus-5-makes-12`."""
        wording = self.plural if self.plural and self.numbers[0] != 1 else self.wording
        english = wording.format(*self.numbers).lower().replace("'", "")
        return "-".join(re.findall(r"\w+", english))


Speech = Line | tuple[Line, ...]
"""A line, or several wordings of which one is said."""


def wordings(*texts: str) -> tuple[Line, ...]:
    return tuple(Line(text) for text in texts)


def counting(count: int, one: str, many: str) -> Line:
    return Line(one, (count,), plural=many)
