"""How long a child has played on each day. A clock that is wrong can spoil no other day."""

from typing import Annotated

from msgspec import Meta

DAYS_KEPT, DAYS_SHOWN = 90, 28
DAY = 24 * 60 * 60

Diary = dict[int, Annotated[int, Meta(ge=0, le=DAY)]]
"""Seconds, by the ordinal of the date. The day last written to comes last."""


def add_seconds(diary: Diary, day: int, seconds: int) -> None:
    """Days make way in the order that they were played, whatever their dates."""
    diary[day] = min(DAY, diary.pop(day, 0) + seconds)
    for oldest in [*diary][:-DAYS_KEPT]:
        del diary[oldest]


def minutes_by_day(diary: Diary, today: int) -> list[float]:
    """Over the last four weeks, ending today."""
    return [diary.get(today - ago, 0) / 60 for ago in reversed(range(DAYS_SHOWN))]
