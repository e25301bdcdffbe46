"""What the stall offers a child. Nothing is random or withdrawn, and no price ever rises."""

from collections.abc import Collection

from piggy_bank.family.belongings import Belongings
from piggy_bank.family.people import Person
from piggy_bank.family.things import KINDS, PRICES, THINGS, Thing
from piggy_bank.practice.levels import largest_number


def stock(child: Person) -> dict[str, int]:
    """Fill the gaps on their shelf, with a thing of each kind while there is one, and give it."""
    own, prices = child.belongings, PRICES[largest_number(child.progress, child.age)]
    before, shelf = [*own.shelf], dict[str, int]()
    for place, kind in enumerate(KINDS):
        left_there = [THINGS[one] for one in before[place : place + 1] if one not in own.owns]
        fresh = [one for one in (*kind, *THINGS.values()) if _is_next(one, own, {*before, *shelf})]
        for thing in (left_there or fresh)[:1]:
            price = prices[thing.rank]
            shelf[thing.id] = min(price, own.shelf.get(thing.id, price))
    own.shelf = shelf
    return shelf


def affordable(child: Person) -> list[str]:
    return [thing for thing, price in stock(child).items() if price <= child.belongings.savings]


def can_shop(child: Person) -> bool:
    return child.belongings.may_shop and bool(affordable(child))


def _is_next(thing: Thing, own: Belongings, offered: Collection[str]) -> bool:
    """A saddle waits for its pony."""
    unseen = thing.id not in own.owns and thing.id not in offered
    return unseen and thing.adds_to in (None, *own.owns)
