"""The settings, which are the same for everyone."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

LOUDEST = 5
Volume = Annotated[int, Meta(ge=0, le=LOUDEST)]
LanguageCode = Annotated[str, Meta(pattern=r"^[a-z]{2,3}([_-][A-Za-z0-9]{2,8})?\Z")]


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    QUICK = "quick"


class Settings(Struct, forbid_unknown_fields=True):
    voice: Volume = 5
    effects: Volume = 4
    music: Volume = 3
    captions: bool = False
    less_motion: bool = False
    pace: Pace = Pace.NORMAL
    full_screen: bool = False
    language: LanguageCode | None = None
    """None follows the system."""
    maximised: bool = False
    window: tuple[int, int] | None = None
    """Its size, once someone has changed that."""
    sunset: Annotated[int, Meta(ge=0, le=120)] = 15
    """Minutes of play before the sun sets. 0 is never."""
