"""Who sits where, and the game that they are playing."""

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from piggy_bank.family.people import Animal
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.cards import DECKS
from piggy_bank.rules.game import PLAYERS, Game, coin_choices
from piggy_bank.rules.modes import Mode

Character = Animal | Pig
CHARACTERS: dict[str, Character] = {one.value: one for kind in (Animal, Pig) for one in kind}

if TYPE_CHECKING:
    Seated = Character
else:
    Seated = str  # msgspec cannot read a union of two enums, so `Table` looks the names up


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """Who sits where, and what they play with."""

    seats: tuple[Seated, ...]
    deck: str = "classic"
    coins: int = 4
    mode: Mode = Mode.ADD

    def __post_init__(self) -> None:
        if len(self.seats) not in PLAYERS:
            raise ValueError(f"a table has 2 to 4 seats, not {len(self.seats)}")
        if len(CHARACTERS.keys() & self.seats) < len(self.seats):
            raise ValueError("each seat takes a different animal or pig")
        force_setattr(self, "seats", tuple(CHARACTERS[name] for name in self.seats))
        if not self.animals:
            raise ValueError("a table needs at least one person")
        if self.deck not in DECKS:
            raise ValueError(f"there is no deck {self.deck!r}")
        if self.coins not in coin_choices(len(self.seats)):
            raise ValueError(f"{len(self.seats)} players cannot have {self.coins} gold coins each")

    @property
    def animals(self) -> list[Animal]:
        return [seated for seated in self.seats if isinstance(seated, Animal)]

    @property
    def strongest_pig(self) -> Pig | None:
        return next((pig for pig in reversed(Pig) if pig in self.seats), None)

    def inviting(self, pig: Pig) -> "Table":
        """This table with `pig` in the strongest pig's seat, unless it has one already."""
        return self if pig in self.seats else self.swapping(self.strongest_pig, pig)

    def without(self, animal: Animal, stand_in: Animal) -> "Table":
        """This table once `animal` has left. `stand_in` sits down if no person would remain."""
        if self.animals == [animal]:
            return self.swapping(animal, stand_in)
        if len(self.seats) == min(PLAYERS):
            return self.swapping(animal, Pig.GENTLE)
        return replace(self, seats=tuple(one for one in self.seats if one is not animal))

    def swapping(self, old: Character | None, new: Character) -> "Table":
        return replace(self, seats=tuple(new if one is old else one for one in self.seats))


class OpenQuestion(Struct, forbid_unknown_fields=True):
    """Put to a child and not yet answered, so a game that is carried on must ask it again."""

    seat: int
    about_the_gap: bool = False
    """Otherwise it is the total that the top card makes."""
    tried: bool = False


class Match(Struct, forbid_unknown_fields=True):
    """A game in progress, and the table that it began at."""

    table: Table
    game: Game
    question: OpenQuestion | None = None
