"""A person as format 1 held them. It is released, so this never changes.

The step to format 2 reads people through this, and so meets no stray key, wrong type or gap.
"""

from msgspec import Struct, field

ANIMALS = "sheep", "cow", "rabbit", "cat", "dog", "horse", "mouse", "chick"
FIRST_LEVEL_BY_AGE = {4: 1, 5: 2, 6: 3, 7: 4, 18: 5}


class Progress(Struct, forbid_unknown_fields=True):
    level: int | None = None
    climb: int = 0
    runs: dict[str, int] = field(default_factory=dict)


class Person(Struct, forbid_unknown_fields=True):
    animal: str
    age: int = 5
    chosen_help: str | None = None
    progress: Progress = field(default_factory=Progress)
    prizes: list[str] = field(default_factory=list)
    wearing: str | None = None
    lessons: list[str] = field(default_factory=list)
    wins_in_a_row: int = 0
    rival: str | None = None
    steps: int = 0


class People(Struct):
    """The rest of a save is checked as today's format."""

    people: dict[str, Person] = field(default_factory=dict)
