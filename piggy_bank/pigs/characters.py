"""The three computer pigs."""

from enum import StrEnum


class Pig(StrEnum):
    """From the weakest to the strongest."""

    GENTLE = "gentle"
    STEADY = "steady"
    CLEVER = "clever"

    @property
    def stronger(self) -> "Pig | None":
        """The next pig up, if there is one."""
        ladder = [*Pig, None]
        return ladder[ladder.index(self) + 1]
