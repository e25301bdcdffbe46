"""Everything that is remembered: the settings, the people, the last table and its game."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import force_setattr, replace

from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.cards import DECKS
from piggy_bank.rules.game import PLAYERS, Game, coin_choices
from piggy_bank.storage.people import Age, Animal, Person

VERSION = 1
"""Goes up with any change to what is saved, so that an older game leaves the file alone."""

LOUDEST = 5
WINS_TO_MOVE_UP = 3
DECK_BY_AGE = {
    Age.FOUR: "little",
    Age.FIVE: "classic",
    Age.SIX: "classic",
    Age.SEVEN_UP: "fives",
    Age.GROWN_UP: "classic",
}

Character = Animal | Pig
CHARACTERS: dict[str, Character] = {one.value: one for kind in (Animal, Pig) for one in kind}

if TYPE_CHECKING:
    Seated = Character
else:
    Seated = str  # msgspec cannot read a union of two enums, so `Table` looks the names up

Volume = Annotated[int, Meta(ge=0, le=LOUDEST)]
Language = Annotated[str, Meta(pattern=r"^[a-z]{2,3}([_-][A-Za-z0-9]{2,8})?\Z")]


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    QUICK = "quick"


class Settings(Struct, forbid_unknown_fields=True):
    voice: Volume = 5
    effects: Volume = 4
    music: Volume = 3
    captions: bool = False
    less_motion: bool = False
    pace: Pace = Pace.NORMAL
    full_screen: bool = False
    language: Language | None = None
    """None follows the system."""


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """Who sits where, and what they play with."""

    seats: tuple[Seated, ...] = (Animal.SHEEP, Pig.GENTLE)
    deck: str = "classic"
    coins: int = 4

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
        return self if pig in self.seats else self._swapping(self.strongest_pig, pig)

    def without(self, animal: Animal, stand_in: Animal) -> "Table":
        """This table once `animal` has left. `stand_in` sits down if no person would remain."""
        if self.animals == [animal]:
            return self._swapping(animal, stand_in)
        if len(self.seats) == min(PLAYERS):
            return self._swapping(animal, Pig.GENTLE)
        return replace(self, seats=tuple(one for one in self.seats if one is not animal))

    def _swapping(self, old: Character | None, new: Character) -> "Table":
        return replace(self, seats=tuple(new if one is old else one for one in self.seats))


class Match(Struct, forbid_unknown_fields=True):
    """A game in progress, and the table that it began at."""

    table: Table
    game: Game


class Save(Struct, forbid_unknown_fields=True):
    version: int = VERSION
    settings: Settings = field(default_factory=Settings)
    people: dict[Animal, Person] = field(default_factory=dict)
    table: Table = field(default_factory=Table)
    """The last setup."""
    match: Match | None = None
    learner: Animal | None = None
    """Who practised last."""

    def person(self, animal: Animal) -> Person:
        """Whoever plays as `animal`: a child of 5, when first met."""
        if animal not in self.people:
            self.people[animal] = Person(animal)
        return self.people[animal]

    @property
    def children(self) -> list[Person]:
        return [person for person in self.people.values() if person.is_child]

    def people_at(self, table: Table) -> list[Person]:
        return [self.person(animal) for animal in table.animals]

    def youngest_seat(self, table: Table) -> int:
        """Pigs count as older than any person; equal ages go by seat."""
        return table.seats.index(self._youngest(table).animal)

    def suggested_deck(self, table: Table) -> str:
        return DECK_BY_AGE[self._youngest(table).age]

    def set_age(self, animal: Animal, age: Age) -> None:
        with self._deck_following_the_youngest():
            self.person(animal).age = age

    def reseat(self, seats: tuple[Character, ...]) -> None:
        with self._deck_following_the_youngest():
            coins = min(self.table.coins, max(coin_choices(len(seats))))
            self.table = replace(self.table, seats=seats, coins=coins)
        # The sheep that a new save begins with is nobody, if a family puts it aside unused.
        sheep = Animal.SHEEP
        in_use = (*self.table.seats, *(self.match.table.seats if self.match else ()), self.learner)
        if sheep not in in_use and self.people.get(sheep) == Person(sheep):
            del self.people[sheep]

    def choose_learner(self, animal: Animal) -> None:
        """A child who practises before any game is set up takes the unused sheep's seat."""
        self.learner, sheep = animal, Animal.SHEEP
        if self.table.animals == [sheep] and self.person(sheep) == Person(sheep):
            self.reseat(tuple(animal if one is sheep else one for one in self.table.seats))

    def remove(self, animal: Animal) -> None:
        """Forget a person, and any game that they were in."""
        self.people.pop(animal, None)
        self.table = self.table.without(animal, stand_in=next(iter(self.people), Animal.SHEEP))
        if self.match and animal in self.match.table.seats:
            self.match = None
        if self.learner is animal:
            self.learner = None

    def record_result(self, table: Table, winner_seat: int) -> Pig | None:
        """Count each child's wins in a row, and give the pig that now asks to play, if any."""
        rival = table.strongest_pig
        if rival is None:
            return None  # a game among people says nothing about the pigs
        challenger = None
        for child in (person for person in self.people_at(table) if person.is_child):
            if child.rival is not rival:
                child.rival, child.wins_in_a_row = rival, 0
            won = table.seats[winner_seat] is child.animal
            child.wins_in_a_row = min(child.wins_in_a_row + 1, WINS_TO_MOVE_UP) if won else 0
            if child.wins_in_a_row == WINS_TO_MOVE_UP:
                challenger = rival.stronger
        return challenger

    def challenge_made(self, table: Table) -> None:
        """The count starts again only now, so leaving before the pig asks loses nothing."""
        for person in self.people_at(table):
            person.wins_in_a_row %= WINS_TO_MOVE_UP

    @contextmanager
    def _deck_following_the_youngest(self) -> Iterator[None]:
        """A deck chosen by hand stays, until the youngest's age calls for another."""
        before = self.suggested_deck(self.table)
        yield
        if (deck := self.suggested_deck(self.table)) != before:
            self.table = replace(self.table, deck=deck)

    def _youngest(self, table: Table) -> Person:
        return min(self.people_at(table), key=lambda person: person.age)
