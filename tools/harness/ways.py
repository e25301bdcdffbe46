"""Which targets lead on, through a game, the guided round, meeting someone, or practice."""

import re
from collections.abc import Iterable

_WAY_ON = re.compile(r"go|done|age-\d+|(card|answer|piece)-.+")


def ways_on(names: Iterable[str]) -> list[str]:
    return [*filter(_WAY_ON.fullmatch, names)]
