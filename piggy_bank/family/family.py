"""Everything that is remembered: the settings, the people, the last table and its game."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct, field
from msgspec.structs import replace

from piggy_bank.family.people import Age, Animal, Person
from piggy_bank.family.seats import Character, Match, Table
from piggy_bank.family.settings import Settings
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.game import coin_choices

WINS_TO_MOVE_UP = 3
DECK_BY_AGE = {
    Age.FOUR: "little",
    Age.FIVE: "classic",
    Age.SIX: "classic",
    Age.SEVEN_UP: "fives",
    Age.GROWN_UP: "classic",
}


class Family(Struct, forbid_unknown_fields=True):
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
