"""Which targets lead on, through a game, the guided round, a meeting, practice or the stall."""

import re
from collections.abc import Iterable

_WAY_ON = re.compile(r"go|done|age-\d+|(card|answer|piece|buy)-.+")


def ways_on(names: Iterable[str]) -> list[str]:
    return [*filter(_WAY_ON.fullmatch, names)]
