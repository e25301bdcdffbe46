"""A file for each activity. `solve` works its answer out as a child could, from what was shown.

It is given every `Sight` since the problem was set out, the latest last, and all that was said.
An activity whose answer is built also has `built`, which reads what has been built so far.
"""

import re

from pygame import FRect

PLAY = FRect(230, 150, 675, 455)
"""Where the things to be counted are."""


def terms(sight):
    return [int(term) for term in sight.sign.split() if term.isdigit()]


def heard(said, pattern):
    """The number in the last line like this."""
    found = (re.search(pattern.replace("#", r"(\d+)"), line) for line in reversed(said))
    return int(next(filter(None, found))[1])


def count(sight, *art):
    return len(sight.within(PLAY).art(*(f"places/{name}" for name in art)))
