"""All that decides how one clip sounds."""

import hashlib
from fnmatch import fnmatchcase
from typing import Self

import msgspec

from piggy_bank.speech.line import Line
from tools.voice.audio import MASTERING
from tools.voice.phonemes import phonemes
from tools.voice.settings import Settings, Take


class Recipe(msgspec.Struct, frozen=True):
    phonemes: str
    carrier: str
    voice: str
    speed: float
    pitch: float
    longest: float | None

    @classmethod
    def of(cls, line: Line, text: str, settings: Settings) -> Self:
        speaker = settings.speakers[line.speaker]
        take = settings.takes.get(line.clip, Take())
        short = len(text.split()) <= settings.carry_up_to
        carried = short if take.carried is None else take.carried
        return cls(
            phonemes=take.phonemes or phonemes(text, settings),
            carrier=phonemes(settings.carrier, settings) if carried else "",
            voice=speaker.voice,
            speed=take.speed or _look_up(line, settings.speeds) or speaker.speed,
            pitch=speaker.pitch,
            longest=_look_up(line, settings.longest),
        )

    @property
    def digest(self) -> str:
        return hashlib.sha256(msgspec.json.encode([self, MASTERING])).hexdigest()[:12]


def _look_up(line: Line, table: dict[str, float]) -> float | None:
    return next((table[key] for key in table if fnmatchcase(line.wording, key)), None)
