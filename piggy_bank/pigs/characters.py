"""The three computer pigs."""

from enum import StrEnum


class Pig(StrEnum):
    """From the weakest to the strongest."""

    GENTLE = "gentle"
    STEADY = "steady"
    CLEVER = "clever"
