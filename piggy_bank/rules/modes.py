"""The three games that are played with the one box."""

from enum import StrEnum


class Mode(StrEnum):
    ADD = "add"
    TAKE_AWAY = "take_away"
    """The adding game in a mirror."""
    TOGETHER = "together"
    """Everyone is one team, and fills banks exactly."""


class Side(StrEnum):
    """Who can win Together."""

    TEAM = "team"
    MAGPIE = "magpie"


GOLD_TO_WIN = {Side.TEAM: 5, Side.MAGPIE: 3}
