"""Brings an older save up to date, a format at a time, as plain data. See docs/saves.md."""

from collections.abc import Callable
from typing import Any

from msgspec import convert, to_builtins

from piggy_bank.storage import format_1

Document = dict[str, Any]
"""A family as JSON holds it."""


def _from_1_to_2(document: Document) -> Document:
    people = to_builtins(convert(document, format_1.People).people)
    return document | {"people": people}


STEPS: list[Callable[[Document], Document]] = [_from_1_to_2]
VERSION = len(STEPS) + 1
"""Today's format. An older game leaves a save with a higher number alone."""


def migrate(document: Document, version: int) -> Document:
    """Raise a ValueError if `document` is not what that format could hold."""
    for step in STEPS[version - 1 :]:
        try:
            document = step(document)
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"format {version} cannot hold this: {error!r}") from error
    return document
