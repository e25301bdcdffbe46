"""Which targets lead on, through a game, the guided round, a meeting, practice or the stall."""

import re
from collections.abc import Iterable

_WAY_ON = re.compile(r"go|done|age-\d+|(card|answer|piece|buy)-.+")
_SIDE_TRIP = re.compile(r"stall.*|wardrobe|free-bank|swap-animal|take-out|(wear|put-in|mode)-.+")


def ways_on(names: Iterable[str]) -> list[str]:
    return [*filter(_WAY_ON.fullmatch, names)]


def side_trips(names: Iterable[str]) -> list[str]:
    """Those that choose a game, lead round the farm, or from a game's end to the stall."""
    return [*filter(_SIDE_TRIP.fullmatch, names)]
