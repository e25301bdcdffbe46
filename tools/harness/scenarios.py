"""Every screen of the game, reached by real taps. The gallery, benchmark and tests walk these.

A tour yields a name at each moment worth looking at.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from piggy_bank.family.family import Family
from piggy_bank.family.people import Age, Animal, Lesson, Person
from piggy_bank.family.prizes import Prize
from piggy_bank.family.seats import Character, Match, Table
from piggy_bank.pigs.characters import Pig
from piggy_bank.practice.progress import KNOWN
from piggy_bank.rules.cards import DECKS, Card, Special
from piggy_bank.rules.game import Phase, coin_choices, deal, new_game
from tools.harness.puppet import Puppet
from tools.harness.reading import read_the_gate

AGES = {
    Animal.SHEEP: Age.FIVE,
    Animal.RABBIT: Age.FOUR,
    Animal.CAT: Age.SIX,
    Animal.COW: Age.GROWN_UP,
}
SEATS: dict[int, tuple[Character, ...]] = {
    2: (Animal.SHEEP, Pig.GENTLE),
    3: (Animal.RABBIT, Pig.STEADY, Animal.COW),
    4: (Animal.CAT, Pig.CLEVER, Animal.SHEEP, Animal.RABBIT),
}
Tour = Callable[[Puppet], Iterator[str]]


class Scenario(NamedTuple):
    name: str
    family: Family
    tour: Tour


def family_at(seats: tuple[Character, ...], deck: str = "classic", coins: int = 4) -> Family:
    """People who have played before, at this table."""
    family = Family(table=Table(seats, deck, coins))
    for animal, prize in zip(family.table.animals, Prize, strict=False):
        family.people[animal] = Person(
            animal, AGES[animal], prizes=[prize], wearing=prize, lessons=set(Lesson)
        )
    return family


def holding(family: Family, *hand: Card, room: int, gold: tuple[int, ...] = ()) -> Family:
    """Begin a game in which seat 0 is to play from `hand`, with `room` slots left in the bank."""
    table = family.table
    game, _ = deal(new_game(table.deck, len(table.seats), table.coins, 0, seed=3)[0])
    while not _holds(game.stock + game.hand, hand):
        game, _ = deal(replace(game, phase=Phase.DEAL))
    stock = [*game.stock, *game.hand]
    for card in hand:
        stock.remove(card)
    game = replace(game, hands=(hand, *game.hands[1:]), stock=tuple(stock))
    total = game.bank - room * game.unit
    family.match = Match(table, replace(game, total=total, coins=gold or game.coins))
    return family


def _holds(cards: tuple[Card, ...], wanted: tuple[Card, ...]) -> bool:
    return all(cards.count(card) >= wanted.count(card) for card in wanted)


def _at(puppet: Puppet, name: str, seconds: float = 0.7) -> str:
    puppet.wait(seconds)
    return name


def _first_start(puppet: Puppet) -> Iterator[str]:
    yield _at(puppet, "title", 1.4)
    puppet.tap("go")
    yield _at(puppet, "setup", 1)
    puppet.tap("seat-0")
    yield _at(puppet, "picker")
    puppet.tap("go", "go", "card-1")
    yield _at(puppet, "counting", 1.3)
    puppet.until(puppet.ways_on)
    yield _at(puppet, "guided")
    puppet.tap("pause")
    yield _at(puppet, "pause")
    puppet.tap("go")
    puppet.play_until(lambda: puppet.scene == "table", min)


def _whole_game(puppet: Puppet) -> Iterator[str]:
    pick = Random(1).choice
    puppet.tap("go")
    yield _at(puppet, "setup", 1)
    puppet.tap("seat-1")
    yield _at(puppet, "picker")
    puppet.tap("back", "go")
    puppet.play_until(lambda: len(puppet.family.match.game.pile) > 2, pick)
    puppet.until(lambda: puppet.ways_on() or puppet.scene != "table")
    yield _at(puppet, "table", 0.9)
    puppet.play_until(lambda: puppet.scene == "round_end", pick)
    yield _at(puppet, "spilling", 0.1)
    puppet.until(lambda: not puppet.app.director.scene.voice.saying)
    yield _at(puppet, "burst", 0.45)
    puppet.play_until(lambda: puppet.scene == "winner", pick)
    puppet.until(puppet.ways_on)
    yield _at(puppet, "winner")


def _second_look(puppet: Puppet) -> Iterator[str]:
    yield _at(puppet, "carry-on", 1)
    puppet.tap("new-game")
    yield _at(puppet, "replace")
    puppet.tap("go", "go")
    puppet.until(puppet.ways_on)
    yield _at(puppet, "glow", 5.5)
    puppet.tap("card-4")
    yield _at(puppet, "second-look", 1)
    puppet.tap("card-1")
    yield _at(puppet, "pig-out", 2)


def _oink(puppet: Puppet) -> Iterator[str]:
    puppet.tap("go", "card-0")
    yield _at(puppet, "oink-oink", 0.8)


def _miss(puppet: Puppet) -> None:
    puppet.until(puppet.ways_on)
    answer = puppet.records("problem")[-1]["answer"]
    puppet.tap(next(name for name in puppet.ways_on() if name != f"answer-{answer}"))


def _i_can_add(puppet: Puppet) -> Iterator[str]:
    puppet.tap("go", "card-4")
    puppet.until(puppet.ways_on)
    yield _at(puppet, "question")
    _miss(puppet)
    _miss(puppet)
    yield _at(puppet, "hint", 3.2)
    _miss(puppet)
    yield _at(puppet, "answer-lit", 1)


def _tie(puppet: Puppet) -> Iterator[str]:
    puppet.tap("go", "card-4", "card-4")
    puppet.until(lambda: 0 in puppet.family.match.game.coins)
    yield _at(puppet, "tie", 3.6)
    puppet.until(lambda: puppet.scene == "winner")


def _challenge(puppet: Puppet) -> Iterator[str]:
    puppet.tap("go", "card-1")
    puppet.play_until(lambda: puppet.scene == "question", min)
    yield _at(puppet, "challenge")


def _sitting(puppet: Puppet) -> Iterator[str]:
    puppet.tap("practice")
    puppet.until(lambda: puppet.scene == "practice")
    yield from _activities(puppet)


def _activities(puppet: Puppet) -> Iterator[str]:
    seen = set()
    pick = Random(1).choice
    while True:
        puppet.until(puppet.ways_on)
        if "go" in puppet.targets:
            break
        moment = f"{puppet.records('activity')[-1]['name']}-{puppet.ways_on()[0].split('-')[0]}"
        if moment not in seen:
            seen.add(moment)
            yield _at(puppet, moment, 0.9)
        puppet.tap(pick(puppet.ways_on()))
    yield _at(puppet, "prize")


def _sure_sitting(puppet: Puppet) -> Iterator[str]:
    puppet.tap("practice")
    puppet.until(lambda: puppet.scene == "picker")
    yield _at(puppet, "who")
    puppet.tap("back")
    yield from _activities(puppet)


def _corner(puppet: Puppet) -> Iterator[str]:
    keys = read_the_gate(puppet)
    yield _at(puppet, "gate")
    puppet.tap(*keys)
    for tab in ("settings", "how-to-play", "credits", "children"):
        puppet.tap(f"tab-{tab}")
        yield _at(puppet, tab)
    puppet.tap("remove")
    yield _at(puppet, "remove")


def _sure_learner() -> Family:
    """One of three children, who knows every sum and so sees numerals alone."""
    family = family_at(SEATS[4])
    family.learner = Animal.SHEEP
    sheep = family.person(Animal.SHEEP)
    sheep.progress.set_level(5)
    sheep.progress.runs = {f"{a}+{b}": KNOWN for a in range(1, 11) for b in range(1, 11)}
    sheep.lessons.clear()
    return family


def _learner(level: int) -> Family:
    family = family_at(SEATS[2])
    family.person(Animal.SHEEP).progress.set_level(level)
    return family


def scenarios() -> Iterator[Scenario]:
    yield Scenario("first", Family(), _first_start)
    for players, seats in SEATS.items():
        for deck in DECKS:
            coins = max(coin_choices(players)) if deck == "classic" else 2
            yield Scenario(f"{players}-{deck}", family_at(seats, deck, coins), _whole_game)
    hand = Special.OINK_OINK, Special.PIG_OUT, 1, 4, 5
    yield Scenario("help", holding(family_at(SEATS[3]), *hand, room=2), _second_look)
    yield Scenario("oink", holding(family_at(SEATS[2]), *hand, room=2), _oink)
    adder = family_at(SEATS[4], "fives")
    yield Scenario("adding", holding(adder, 5, 5, 10, 15, 20, room=4), _i_can_add)
    pigs = family_at((Animal.SHEEP, *Pig))
    yield Scenario("pigs", holding(pigs, *hand, room=2, gold=(1, 3, 3, 2)), _tie)
    champion = holding(family_at(SEATS[2]), *hand, room=2, gold=(4, 1))
    sheep = champion.person(Animal.SHEEP)
    sheep.rival, sheep.wins_in_a_row = Pig.GENTLE, 2
    yield Scenario("champion", champion, _challenge)
    yield Scenario("corner", _sure_learner(), _corner)
    yield Scenario("sure", _sure_learner(), _sure_sitting)
    for level in (1, 3, 5, 6):
        yield Scenario(f"level-{level}", _learner(level), _sitting)
