"""Everything that is remembered: the settings, the people, the last table and its game."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from msgspec import Struct, field
from msgspec.structs import replace

from piggy_bank.family.belongings import FOR_A_GAME
from piggy_bank.family.people import Age, Animal, Person
from piggy_bank.family.seats import Character, Match, Table
from piggy_bank.family.settings import Settings
from piggy_bank.family.things import Outfit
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
    table: Table | None = None
    """The last setup. There is one whenever anybody is known."""
    match: Match | None = None
    learner: Animal | None = None
    """Who practised last."""

    @property
    def children(self) -> list[Person]:
        return [person for person in self.people.values() if person.is_child]

    @property
    def unused_animals(self) -> list[Animal]:
        return [animal for animal in Animal if animal not in self.people]

    @property
    def next_table(self) -> Table:
        assert self.table, "nobody is known yet"
        return self.table

    def people_at(self, table: Table) -> list[Person]:
        return [self.people[animal] for animal in table.animals]

    def worn_by(self, who: Character) -> Outfit:
        return self.people[who].wearing if isinstance(who, Animal) and who in self.people else ()

    def youngest_seat(self, table: Table) -> int:
        """Pigs count as older than any person; equal ages go by seat."""
        return table.seats.index(self._youngest(table).animal)

    def suggested_deck(self, table: Table) -> str:
        return DECK_BY_AGE[self._youngest(table).age]

    def welcome(self, animal: Animal, age: Age) -> Person:
        """Meet someone new. The very first is seated against the gentle pig."""
        assert animal not in self.people, "an animal is one person's alone"
        person = self.people[animal] = Person(animal, age, newcomer=True)
        self.table = self.table or Table((animal, Pig.GENTLE), DECK_BY_AGE[age])
        return person

    def forget_newcomers(self, but_for: Collection[Character | None] = ()) -> None:
        for person in [*self.people.values()]:
            if person.newcomer and person.animal not in but_for:
                self.remove(person.animal)

    def correct_age(self, animal: Animal, age: Age) -> None:
        with self._deck_following_the_youngest():
            self.people[animal].age = age

    def reseat(self, seats: tuple[Character, ...]) -> None:
        with self._deck_following_the_youngest():
            coins = min(self.next_table.coins, max(coin_choices(len(seats))))
            self.table = replace(self.next_table, seats=seats, coins=coins)
        self.forget_newcomers(but_for=seats)

    def choose_learner(self, animal: Animal) -> None:
        """If the last choice was a slip, its seat at the table passes to this one."""
        slip, self.learner = self.people.get(self.learner or animal), animal
        if slip and slip.newcomer and self.next_table.animals == [slip.animal]:
            self.reseat(self.next_table.without(slip.animal, stand_in=animal).seats)
        self.forget_newcomers(but_for=(animal, *self.next_table.seats))

    def change_animal(self, old: Animal, new: Animal) -> None:
        """They keep everything, their seats included."""
        assert new not in self.people, "an animal is one person's alone"
        self.people[old].animal = new
        self.people = {person.animal: person for person in self.people.values()}
        self.table = self.next_table.swapping(old, new)
        if self.match:
            self.match.table = self.match.table.swapping(old, new)
        if self.learner is old:
            self.learner = new

    def remove(self, animal: Animal) -> None:
        """Forget a person, and any game that they were in."""
        others = [person for person in self.people.values() if person.animal is not animal]
        if others:
            stand_in = min(others, key=lambda person: person.age).animal
            with self._deck_following_the_youngest():
                self.table = self.next_table.without(animal, stand_in)
        else:
            self.table = None
        del self.people[animal]
        if self.match and animal in self.match.table.seats:
            self.match = None
        if self.learner is animal:
            self.learner = None

    def reward(self, table: Table) -> None:
        """For a finished game, won or lost."""
        for person in self.people_at(table):
            if person.is_child:
                person.belongings.earn(FOR_A_GAME, may_shop=True)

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
        before = self.suggested_deck(self.next_table)
        yield
        if (deck := self.suggested_deck(self.next_table)) != before:
            self.table = replace(self.next_table, deck=deck)

    def _youngest(self, table: Table) -> Person:
        return min(self.people_at(table), key=lambda person: person.age)
