"""Every screen of the game, reached by real taps. The gallery, benchmark and tests walk these.

A tour yields a name at each moment worth looking at.
"""

from collections.abc import Callable, Iterator
from datetime import date
from itertools import starmap
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from piggy_bank.family.belongings import Belongings
from piggy_bank.family.family import Family
from piggy_bank.family.people import Age, Animal, Lesson, Person
from piggy_bank.family.seats import Character, Match, OpenQuestion, Table
from piggy_bank.pigs.characters import Pig
from piggy_bank.practice.mastery import note_first_try
from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Problem
from piggy_bank.practice.progress import Sitting
from piggy_bank.practice.skills import SKILLS
from piggy_bank.rules.cards import DECKS, Card, Special
from piggy_bank.rules.game import Phase, coin_choices, new_game
from piggy_bank.rules.modes import Mode
from piggy_bank.rules.moves import deal
from piggy_bank.speech import lines
from tools.harness.farm_tours import farm_tours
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
WORN = "party-hat", "straw-hat", "star-glasses", "pirate-hat"
Tour = Callable[[Puppet], Iterator[str]]


class Scenario(NamedTuple):
    name: str
    family: Family
    tour: Tour


def family_at(
    seats: tuple[Character, ...], deck: str = "classic", coins: int = 4, mode: Mode = Mode.ADD
) -> Family:
    """People who have played before, at this table."""
    family = Family(table=Table(seats, deck, coins, mode))
    for animal, worn in zip(family.table.animals, WORN, strict=False):
        own = Belongings(owns={worn: 0}, wearing=(worn,))
        family.people[animal] = Person(animal, AGES[animal], belongings=own, lessons=set(Lesson))
    return family


def holding(family: Family, *hand: Card, room: int, gold: tuple[int, ...] = ()) -> Family:
    """Begin a game in which seat 0 is to play from `hand`, with `room` slots (or coins) left."""
    table = family.table
    game, _ = deal(new_game(table.deck, len(table.seats), table.coins, 0, 3, table.mode)[0])
    while not _holds(game.stock + game.hand, hand):
        game, _ = deal(replace(game, phase=Phase.DEAL, hands=((),) * len(table.seats)))
    stock = [*game.stock, *game.hand]
    for card in hand:
        stock.remove(card)
    pile = game.pile or (stock.pop(stock.index(game.unit)),)
    game = replace(game, hands=(hand, *game.hands[1:]), stock=tuple(stock), pile=pile)
    left = room * game.unit
    total = left if table.mode is Mode.TAKE_AWAY else game.bank - left
    family.match = Match(table, replace(game, total=total, coins=gold or game.coins))
    return family


def in_a_team(seats: tuple[Character, ...], team: int = 0, magpie: int = 0) -> Family:
    """A game of Together at this score, with room for 2, and 1 to 5 in the hand of seat 0."""
    family = holding(family_at(seats, mode=Mode.TOGETHER), 1, 2, 3, 4, 5, room=2)
    family.match.game = replace(family.match.game, team=team, magpie=magpie)
    return family


def _holds(cards: tuple[Card, ...], wanted: tuple[Card, ...]) -> bool:
    return all(cards.count(card) >= wanted.count(card) for card in wanted)


def _at(puppet: Puppet, name: str, seconds: float = 0.7) -> str:
    puppet.wait(seconds)
    return name


def _first_start(puppet: Puppet) -> Iterator[str]:
    yield _at(puppet, "title", 1.4)
    puppet.tap("go")
    yield _at(puppet, "age")
    puppet.tap("age-5")
    yield _at(puppet, "setup", 1)
    puppet.tap("options")
    yield _at(puppet, "options")
    puppet.tap("go", "add")
    yield _at(puppet, "picker")
    puppet.tap("new")
    yield _at(puppet, "animals")
    puppet.tap("back", "back", "go", "card-1")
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
    puppet.tap(puppet.wrongly(puppet.ways_on()))


def _i_can_add(puppet: Puppet) -> Iterator[str]:
    puppet.tap("go", "card-4")
    puppet.until(puppet.ways_on)
    yield _at(puppet, "question")
    _miss(puppet)
    yield _at(puppet, "tried-out", 4)
    _miss(puppet)
    puppet.until(puppet.ways_on)
    yield _at(puppet, "hint")
    _miss(puppet)
    puppet.until(puppet.ways_on)
    yield _at(puppet, "answer-lit", 1)


def _tie(puppet: Puppet) -> Iterator[str]:
    puppet.tap("go", "card-4", "card-4")
    puppet.until(lambda: 0 in puppet.family.match.game.coins)
    yield _at(puppet, "tie", 3.6)
    puppet.until(lambda: len(puppet.family.match.game.pile) > 2)
    yield _at(puppet, "playing-it-out", 0.1)
    puppet.until(lambda: puppet.scene == "winner")


def _too_few(puppet: Puppet) -> Iterator[str]:
    puppet.tap("go", "card-4")
    yield _at(puppet, "second-look", 1)
    puppet.tap("card-4")
    puppet.until(lambda: puppet.scene == "round_end")
    yield _at(puppet, "reason", 0.6)
    puppet.until(lambda: puppet.records("break"))
    yield _at(puppet, "moth", 0.2)
    puppet.until(puppet.ways_on)
    yield _at(puppet, "table")
    puppet.tap("card-0")
    yield _at(puppet, "counting-back", 1.1)


def _filling(puppet: Puppet) -> Iterator[str]:
    puppet.tap("go")
    puppet.until(puppet.ways_on)
    yield _at(puppet, "table")
    puppet.tap("card-1")
    puppet.play_until(lambda: puppet.scene == "round_end", puppet.rightly)
    yield _at(puppet, "show", 1.7)
    puppet.until(lambda: puppet.records("score"))
    yield _at(puppet, "gold", 0.7)
    puppet.until(lambda: puppet.scene == "winner" and puppet.ways_on())
    yield _at(puppet, "winner")


def _the_gap(puppet: Puppet) -> Iterator[str]:
    puppet.tap("go")
    puppet.until(puppet.ways_on)
    yield _at(puppet, "question")
    puppet.tap("answer-4")
    yield _at(puppet, "tried-out", 3.5)
    puppet.tap("answer-2")
    yield _at(puppet, "right", 0.6)


def _magpie_wins(puppet: Puppet) -> Iterator[str]:
    puppet.tap("go", "card-4", "card-4")
    puppet.until(lambda: puppet.records("score"))
    yield _at(puppet, "gold", 1.2)
    puppet.until(lambda: puppet.scene == "winner")
    yield _at(puppet, "joke", 3.4)
    puppet.until(puppet.ways_on)
    yield _at(puppet, "winner")


def _challenge(puppet: Puppet) -> Iterator[str]:
    puppet.tap("go", "card-1")
    puppet.play_until(lambda: puppet.scene == "question", min)
    yield _at(puppet, "challenge")


def _activity(puppet: Puppet) -> Iterator[str]:
    """One problem, missed until the way is lit."""
    puppet.tap("practice", "go")

    def tries() -> int:
        return len(puppet.records("answered"))

    puppet.until(puppet.ways_on)
    yield _at(puppet, "1-asked")
    for misses, name in enumerate(("2-tried-out", "3-hint", "4-lit"), start=1):
        puppet.play_until(lambda: tries() >= misses, puppet.wrongly)  # noqa: B023 (called at once)
        if puppet.records("answered")[-1]["right"]:
            break
        if misses == 1:
            puppet.wait(2.5)
            puppet.until(lambda: not puppet.app.director.scene.voice.saying)
        else:
            puppet.until(puppet.ways_on)
        yield _at(puppet, name, 0.3)
    puppet.play_until(lambda: puppet.records("answered")[-1]["right"], puppet.rightly)
    yield _at(puppet, "5-right", 1.4)


def _end_of_a_sitting(puppet: Puppet) -> Iterator[str]:
    puppet.tap("practice")
    yield _at(puppet, "who")
    puppet.tap("who-sheep", "go")
    puppet.until(lambda: puppet.scene == "practice")
    done = puppet.context.soundtrack.language.text(lines.ALL_DONE)
    puppet.play_until(lambda: puppet.records("say")[-1]["text"] == done, puppet.rightly)
    yield _at(puppet, "end", 0.6)


def _corner(puppet: Puppet) -> Iterator[str]:
    keys = read_the_gate(puppet)
    yield _at(puppet, "gate")
    puppet.tap(*keys)
    for tab in ("settings", "how-to-play", "credits", "children"):
        puppet.tap(f"tab-{tab}")
        yield _at(puppet, tab)
    for page in ("topic-going", "view-sums", "back", "topic-hard", "back", "topic-next", "back"):
        puppet.tap(page)
        if page != "back":
            yield _at(puppet, page)
    puppet.tap("remove")
    yield _at(puppet, "remove")


def with_a_history() -> Family:
    """One of three children has mastered two levels, and lately counts the starting number."""
    family = family_at(SEATS[4])
    sheep = family.people[Animal.SHEEP]
    for skill in (skill for skill in SKILLS.values() if skill.level <= 3):
        for problem in skill.problems * 3 if skill.level < 3 else skill.problems[:8]:
            sheep.progress.visits += 1
            slip = skill.id == "take_10"
            note_first_try(sheep.progress, problem, problem.answer + slip)
    sheep.progress.rest, sheep.celebrated = 0, {*sheep.progress.mastered}
    today = date.today().toordinal()
    sheep.seconds_played = {today - ago: 60 * (ago * 7 % 15) for ago in range(28)}
    return family


def at_level(level: int) -> Family:
    """A child who has seen every activity show itself."""
    family = family_at(SEATS[2])
    progress = family.people[Animal.SHEEP].progress
    progress.start_level = level
    progress.shown = {kind.name for skill in SKILLS.values() for kind in skill.forms}
    return family


def facing(problem: Problem, place: Place | None = None) -> Family:
    """A child whose sitting was left at this problem."""
    family = at_level(SKILLS[problem.skill].level)
    sitting = Sitting(place or problem.place, 2, [problem.question], problem.skill)
    family.people[Animal.SHEEP].progress.sitting = sitting
    return family


def sample_problems() -> list[Problem]:
    """Of each form that each skill is asked in, one from the middle of its facts."""
    every = (
        [problem for problem in skill.problems if type(problem) is kind]
        for skill in SKILLS.values()
        for kind in skill.forms
    )
    return [problems[len(problems) * 2 // 3] for problems in every]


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
    sheep = champion.people[Animal.SHEEP]
    sheep.rival, sheep.wins_in_a_row = Pig.GENTLE, 2
    yield Scenario("champion", champion, _challenge)
    taking = holding(family_at(SEATS[3], mode=Mode.TAKE_AWAY), *hand, room=2)
    yield Scenario("take-away", taking, _too_few)
    yield Scenario("together", in_a_team(SEATS[4], team=4, magpie=1), _filling)
    yield Scenario("together-magpie", in_a_team(SEATS[2], team=3, magpie=2), _magpie_wins)
    asked = in_a_team((Animal.CAT, Pig.GENTLE))
    asked.match.question = OpenQuestion(0, about_the_gap=True)
    yield Scenario("together-gap", asked, _the_gap)
    yield Scenario("corner", with_a_history(), _corner)
    ending = with_a_history()
    ending.people[Animal.SHEEP].progress.sitting = Sitting(Place.POND, done=7)
    yield Scenario("sitting", ending, _end_of_a_sitting)
    yield from starmap(Scenario, farm_tours())
    for problem in sample_problems():
        name = f"practice-{type(problem).__name__}-{problem.skill}"
        yield Scenario(name, facing(problem), _activity)
