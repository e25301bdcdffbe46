"""Brings an older save up to date, a format at a time, as plain data. See docs/saves.md."""

from collections.abc import Callable
from typing import Any

from msgspec import convert, to_builtins

from piggy_bank.storage import format_1

Document = dict[str, Any]
"""A family as JSON holds it."""
STARTING_SAVINGS = 10
"""For whoever played before there were coins to earn."""


def _from_1_to_2(document: Document) -> Document:
    """Format 1 took any animal that it had not met for a child of 5, and always had a table."""
    people = convert(document, format_1.People).people
    table = {"seats": ["sheep", "gentle"]} | document.get("table", {})
    if match := document.get("match"):
        match["table"] = {"seats": ["sheep", "gentle"]} | match["table"]
    if not people and not match:
        return document | {"table": None, "learner": None}
    known = {who: _person_2(person) for who, person in people.items()}
    playing = match["table"]["seats"] if match else ()
    for who in format_1.ANIMALS:
        if who in (*table["seats"], *playing, document.get("learner")):
            known.setdefault(who, {"animal": who, "newcomer": who not in playing})
    return document | {"table": table, "people": known}


def _person_2(person: format_1.Person) -> Document:
    """A level that is still the age's own is left to the age, which may yet be corrected."""
    old, new = person.progress, to_builtins(person)
    by_age = old.level == format_1.FIRST_LEVEL_BY_AGE.get(person.age)
    steps = new.pop("steps")
    progress = {
        "start_level": None if by_age else old.level,
        "facts": old.runs,
        "sitting": {"place": "barn", "done": steps} if steps else None,
    }
    belongings = {
        "earned": STARTING_SAVINGS + steps,
        "owns": dict.fromkeys(new.pop("prizes"), 0),
        "wearing": [worn] if (worn := new.pop("wearing")) else [],
    }
    return {**new, "progress": progress, "belongings": belongings}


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
