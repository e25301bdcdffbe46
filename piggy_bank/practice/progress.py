"""All that is remembered of a child's practice. Every list here is bounded, so a save is too.

Time is counted in visits (a sitting or a game), so that a wrong clock changes nothing.
"""

from typing import Annotated

from msgspec import Meta, Struct, field

from piggy_bank.practice.places import Place

SITTING_LENGTH = 8
RECENT = 6
"""Tries that are kept for each skill."""
LOGGED = 40
"""Answers that are kept whole, to find patterns in."""
MISSED, SURE, KNOWN = 0, 2, 3
"""A fact's run of right first tries. Once it is sure, it is asked without coins."""

Count = Annotated[int, Meta(ge=0, le=10**9)]
Fact = Annotated[str, Meta(pattern=r"^[0-9]{1,2}[+-][0-9]{1,2}\Z")]
Questions = Annotated[list[str], Meta(max_length=SITTING_LENGTH)]


class Record(Struct, forbid_unknown_fields=True):
    """Of one skill."""

    recent: Annotated[list[bool], Meta(max_length=RECENT)] = field(default_factory=list)
    """Whether each was right first time, unaided. The latest is last."""
    proved: dict[Fact, Count] = field(default_factory=dict)
    """The facts that were right when last asked, and on which visit."""
    mastered: bool = False
    seen: Count = 0


class Answer(Struct, frozen=True, forbid_unknown_fields=True):
    """A first try at a sum."""

    fact: Fact
    missing_part: bool
    unit: Annotated[int, Meta(ge=1, le=10)]
    given: Annotated[int, Meta(ge=0, le=100)]


class Sitting(Struct, forbid_unknown_fields=True):
    place: Place
    done: Annotated[int, Meta(ge=0, lt=SITTING_LENGTH)] = 0
    asked: Questions = field(default_factory=list)
    open_skill: str | None = None
    """If the last question asked is still open, the skill that asked it."""
    tried: bool = False
    """The open question has had its first try."""


class Progress(Struct, forbid_unknown_fields=True):
    start_level: Annotated[int, Meta(ge=1, le=6)] | None = None
    """None leaves it to their age."""
    visits: Count = 0
    skills: dict[str, Record] = field(default_factory=dict)
    facts: dict[Fact, Annotated[int, Meta(ge=MISSED, le=KNOWN)]] = field(default_factory=dict)
    answers: Annotated[list[Answer], Meta(max_length=LOGGED)] = field(default_factory=list)
    rest: Count = 0
    """How many more problems should be easy ones, after a miss."""
    focus: str | None = None
    """The skill that a grown-up has chosen."""
    shown: set[str] = field(default_factory=set)
    """The activities that have shown themselves."""
    visited: dict[Place, Count] = field(default_factory=dict)
    sitting: Sitting | None = None
    asked_last_time: Questions = field(default_factory=list)

    @property
    def mastered(self) -> list[str]:
        return [skill for skill, record in self.skills.items() if record.mastered]

    def record_of(self, skill: str) -> Record:
        return self.skills.get(skill) or Record()
