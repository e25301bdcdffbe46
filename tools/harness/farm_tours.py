"""Tours of the farm, the stall, the wardrobe, the free bank and the sunset."""

from collections.abc import Callable, Iterator

from piggy_bank.family.family import Family
from piggy_bank.family.people import Age, Animal
from piggy_bank.family.things import THINGS
from piggy_bank.practice.progress import Record
from piggy_bank.practice.skills import SKILLS
from tools.harness.puppet import Puppet
from tools.measure.month import family_on


def with_savings(coins: int, age: int = 6, owns: tuple[str, ...] = ()) -> Family:
    """One child, whose turn it is to shop."""
    family = Family()
    child = family.welcome(Animal.SHEEP, Age(age))
    child.newcomer, child.belongings.owns = False, dict.fromkeys(owns, 0)
    child.belongings.earn(coins, may_shop=True)
    return family


def full_farm() -> Family:
    """A year of play, and every thing and flower that there is."""
    family = family_on(365, age=6)
    (child,) = family.children
    child.belongings.owns = dict.fromkeys(THINGS, 0)
    child.belongings.wearing = "scarf", "star-glasses", "crown"
    child.celebrated = {*SKILLS}
    return family


def _settled(puppet: Puppet, name: str, seconds: float = 0.8) -> str:
    puppet.until(puppet.ways_on)
    puppet.wait(seconds)
    return name


def _look_round(puppet: Puppet) -> Iterator[str]:
    puppet.tap("practice")
    puppet.until(lambda: puppet.scene == "farm")
    yield _settled(puppet, "farm")
    puppet.tap("wardrobe")
    puppet.until(lambda: puppet.scene == "wardrobe")
    yield _settled(puppet, "wardrobe")


def _shop(puppet: Puppet) -> Iterator[str]:
    puppet.tap("practice", "stall")
    yield _settled(puppet, "1-shelf")
    puppet.tap(puppet.ways_on()[0], "piece-1", "piece-1")
    yield _settled(puppet, "2-paying")
    puppet.tap("done")
    puppet.wait(3)
    yield "3-too-few"
    puppet.play_until(lambda: "done" in puppet.right_ways(), puppet.rightly)
    yield _settled(puppet, "4-put-right")
    puppet.tap("done")
    puppet.wait(2.5)
    yield "5-handed-over"
    puppet.until(lambda: puppet.scene == "farm")
    puppet.wait(1.3)
    yield "6-arriving"
    yield _settled(puppet, "7-at-home")


def _free_bank(puppet: Puppet) -> Iterator[str]:
    puppet.tap("practice", "free-bank", "put-in-5", "put-in-3")
    puppet.wait(1.5)
    yield "filling"
    puppet.tap("take-out", "put-in-5")
    puppet.wait(3.5)
    yield "too-many"


def _flower_and_sunset(puppet: Puppet) -> Iterator[str]:
    puppet.context.daylight.spend(60 * puppet.family.settings.sunset)
    puppet.tap("practice")
    puppet.wait(2)
    yield "flower"
    puppet.until(lambda: puppet.context.daylight.said_goodbye)
    puppet.wait(0.5)
    yield "goodbye"
    puppet.tap("home")
    puppet.wait(1.5)
    yield "title"


def farm_tours() -> Iterator[tuple[str, Family, Callable[[Puppet], Iterator[str]]]]:
    yield "farm-new", with_savings(0, age=4), _look_round
    for day in (3, 12, 30):
        family = family_on(day, age=4)
        yield f"farm-day-{day}", family, _look_round
    yield "farm-full", full_farm(), _look_round
    yield "stall-age-4", with_savings(8, age=4), _shop
    owned = (
        "duck",
        "sunflowers",
        "puppy",
        "ducklings",
        "kitten",
        "strawberries",
        "kite",
        "swing",
        "boat",
    )
    yield "stall-age-7", with_savings(26, age=7, owns=owned), _shop
    yield "free-bank", with_savings(0, age=4), _free_bank
    evening = family_on(8, age=6)
    evening.children[0].progress.skills["add_10"] = Record(mastered=True)
    yield "evening", evening, _flower_and_sunset
