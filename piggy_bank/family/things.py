"""Everything that a child can own, as data."""

from enum import IntEnum

from msgspec import Struct


class Slot(IntEnum):
    """Where a thing is worn. Each is drawn over the one before."""

    NECK = 1
    GLASSES = 2
    HAT = 3


class Thing(Struct, frozen=True):
    id: str
    rank: int
    """From 0 for the cheapest to 9 for the dearest."""
    slot: Slot | None = None
    adds_to: str | None = None

    @property
    def spot(self) -> str | None:
        """The thing whose spot on the farm it has, which may be itself."""
        return None if self.slot else self.adds_to or self.id


Outfit = tuple[str, ...]
"""What is worn: at most one thing for each slot, in the order of the slots."""

LIVING = (
    Thing("duck", 2),
    Thing("sunflowers", 1),
    Thing("puppy", 4),
    Thing("ducklings", 2, adds_to="duck"),
    Thing("kitten", 4),
    Thing("strawberries", 1),
    Thing("pony", 8),
    Thing("butterflies", 2, adds_to="sunflowers"),
    Thing("lamb", 5),
    Thing("pumpkins", 2),
    Thing("tortoise", 4),
    Thing("snail", 0, adds_to="pumpkins"),
    Thing("piglet", 5),
    Thing("cherry-tree", 6),
    Thing("toadstools", 1),
    Thing("calf", 7),
    Thing("bluebird", 2, adds_to="bird-house"),
    Thing("llama", 7),
    Thing("bees", 3, adds_to="beehive"),
    Thing("peacock", 9),
)
MADE = (
    Thing("kite", 1),
    Thing("swing", 4),
    Thing("boat", 3),
    Thing("tractor", 7),
    Thing("bird-house", 2),
    Thing("ball", 0, adds_to="puppy"),
    Thing("tent", 5),
    Thing("teddy", 3, adds_to="swing"),
    Thing("scarecrow", 4),
    Thing("yarn", 0, adds_to="kitten"),
    Thing("windmill", 6),
    Thing("saddle", 3, adds_to="pony"),
    Thing("slide", 5),
    Thing("wheelbarrow", 3),
    Thing("flag", 1, adds_to="tent"),
    Thing("train", 8),
    Thing("beehive", 3),
    Thing("ribbon", 1, adds_to="lamb"),
    Thing("carrots", 1, adds_to="wheelbarrow"),
    Thing("well", 5),
    Thing("gnome", 2, adds_to="toadstools"),
    Thing("tree-house", 8),
    Thing("blanket", 2, adds_to="llama"),
    Thing("balloon", 9),
)
CLOTHES = (
    Thing("party-hat", 0, Slot.HAT),
    Thing("star-glasses", 3, Slot.GLASSES),
    Thing("scarf", 2, Slot.NECK),
    Thing("pirate-hat", 5, Slot.HAT),
    Thing("flower-crown", 3, Slot.HAT),
    Thing("bow-tie", 1, Slot.NECK),
    Thing("sunglasses", 4, Slot.GLASSES),
    Thing("wizard-hat", 6, Slot.HAT),
    Thing("straw-hat", 2, Slot.HAT),
    Thing("necklace", 5, Slot.NECK),
    Thing("fire-helmet", 4, Slot.HAT),
    Thing("heart-glasses", 3, Slot.GLASSES),
    Thing("chef-hat", 3, Slot.HAT),
    Thing("bandana", 1, Slot.NECK),
    Thing("propeller-cap", 5, Slot.HAT),
    Thing("eye-mask", 6, Slot.GLASSES),
    Thing("cowboy-hat", 4, Slot.HAT),
    Thing("cow-bell", 2, Slot.NECK),
    Thing("rain-hat", 1, Slot.HAT),
    Thing("goggles", 3, Slot.GLASSES),
    Thing("viking-helmet", 7, Slot.HAT),
    Thing("flower-garland", 4, Slot.NECK),
    Thing("bobble-hat", 2, Slot.HAT),
    Thing("round-glasses", 2, Slot.GLASSES),
    Thing("sun-cap", 3, Slot.HAT),
    Thing("top-hat", 6, Slot.HAT),
    Thing("medal", 7, Slot.NECK),
    Thing("crown", 9, Slot.HAT),
)
KINDS = LIVING, MADE, CLOTHES
"""Each in the order that the stall offers it."""
THINGS = {thing.id: thing for kind in KINDS for thing in kind}
PRICES = {
    5: (2, 2, 3, 3, 4, 4, 5, 5, 5, 5),
    10: (3, 4, 5, 6, 7, 8, 9, 9, 10, 10),
    20: (4, 6, 7, 8, 10, 11, 12, 14, 17, 20),
}
"""By the largest number that the child works with, and then by the thing's rank."""
EVERY_PRICE = sorted({price for prices in PRICES.values() for price in prices})


def with_on(outfit: Outfit, new: str) -> Outfit:
    """`new` takes the place of whatever was in its slot."""
    by_slot = {THINGS[one].slot or 0: one for one in (*outfit, new)}
    return tuple(by_slot[slot] for slot in sorted(by_slot))
