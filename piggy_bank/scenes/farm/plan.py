"""Where everything stands on the farm, and how it answers a tap."""

from enum import Enum, auto
from typing import NamedTuple

from piggy_bank.practice.places import Place
from piggy_bank.stage.viewport import Point

HOME = 592, 514
"""Where the child's feet are, to begin with."""
NEAR, FAR, FAR_SCALE = 510, 325, 0.77
"""Between these heights they shrink with the distance."""
_UP, _WEST, _EAST = ((596, 420), (612, 326)), (453, 526), ((632, 518), (850, 520))


class Landmark(NamedTuple):
    at: Point
    tap: tuple[int, int, int, int]
    way: tuple[Point, ...]
    """From home."""


class Bed(NamedTuple):
    at: Point
    colour: str
    skills: tuple[str, ...]
    """Each skill has one flower, at a place where it is practised."""


WARDROBE, FREE_BANK = "wardrobe", "free-bank"
LANDMARKS = {
    Place.HEN_HOUSE: Landmark(
        (212, 214), (128, 130, 160, 168), (*_UP, (520, 320), (400, 332), (316, 329))
    ),
    Place.BARN: Landmark((560, 196), (436, 108, 244, 178), _UP),
    Place.ORCHARD: Landmark((958, 222), (840, 144, 236, 152), (*_UP, (760, 335), (866, 333))),
    Place.HAYSTACK: Landmark((106, 428), (14, 356, 184, 144), (_WEST, (340, 528), (236, 513))),
    Place.MARKET: Landmark((1172, 420), (1084, 338, 178, 166), (*_EAST, (1048, 528))),
    Place.POND: Landmark((440, 636), (292, 568, 292, 136), (_WEST, (453, 570))),
    WARDROBE: Landmark((716, 428), (658, 360, 116, 138), ((690, 520),)),
    FREE_BANK: Landmark((842, 434), (780, 368, 126, 130), ((632, 518), (770, 522))),
}
BEDS = {
    Place.HEN_HOUSE: Bed((72, 328), "pink", ("glance_5", "count_5", "five_and_some")),
    Place.BARN: Bed(
        (762, 298),
        "violet",
        ("add_5", "doubles_10", "add_10", "doubles_20", "make_ten", "fives_tens"),
    ),
    Place.ORCHARD: Bed((1124, 304), "white", ("compare_5", "compare_10")),
    Place.HAYSTACK: Bed((88, 544), "pink", ("parts_5", "pairs_10", "missing_part")),
    Place.MARKET: Bed((1196, 552), "violet", ("count_10", "ten_and_some", "pay_coins")),
    Place.POND: Bed(
        (664, 594), "white", ("join_5", "one_more", "take_5", "count_on", "take_10", "take_20")
    ),
}


class Gait(Enum):
    HOPS = auto()
    SWAYS = auto()
    ROLLS = auto()
    FLOATS = auto()


class Spot(NamedTuple):
    at: Point
    size: float
    gait: Gait
    sound: str


SPOTS = {
    "kite": Spot((220, 62), 0.46, Gait.FLOATS, "flutter"),
    "balloon": Spot((900, 62), 0.52, Gait.FLOATS, "flutter"),
    "windmill": Spot((352, 104), 0.46, Gait.SWAYS, "flutter"),
    "train": Spot((776, 116), 0.36, Gait.ROLLS, "bell"),
    "cherry-tree": Spot((58, 196), 0.5, Gait.SWAYS, "apple"),
    "bird-house": Spot((330, 210), 0.34, Gait.SWAYS, "bird"),
    "sunflowers": Spot((392, 262), 0.39, Gait.SWAYS, "twinkle"),
    "beehive": Spot((328, 276), 0.3, Gait.SWAYS, "flutter"),
    "tractor": Spot((760, 208), 0.41, Gait.ROLLS, "dig"),
    "tree-house": Spot((1222, 184), 0.56, Gait.SWAYS, "owl"),
    "tent": Spot((1124, 212), 0.42, Gait.SWAYS, "giggle"),
    "toadstools": Spot((1238, 284), 0.32, Gait.SWAYS, "twinkle"),
    "llama": Spot((268, 398), 0.48, Gait.HOPS, "giggle"),
    "pony": Spot((392, 392), 0.48, Gait.HOPS, "hop"),
    "calf": Spot((500, 394), 0.42, Gait.HOPS, "bell"),
    "lamb": Spot((334, 470), 0.37, Gait.HOPS, "hop"),
    "piglet": Spot((452, 470), 0.35, Gait.HOPS, "oink-gentle"),
    "peacock": Spot((792, 592), 0.44, Gait.HOPS, "caw"),
    "swing": Spot((952, 392), 0.42, Gait.SWAYS, "giggle"),
    "slide": Spot((1040, 392), 0.38, Gait.SWAYS, "giggle"),
    "puppy": Spot((954, 472), 0.34, Gait.HOPS, "squeak"),
    "kitten": Spot((1032, 474), 0.33, Gait.HOPS, "purr"),
    "boat": Spot((634, 660), 0.4, Gait.ROLLS, "splash"),
    "duck": Spot((738, 670), 0.42, Gait.HOPS, "quack"),
    "tortoise": Spot((226, 556), 0.3, Gait.ROLLS, "crunch"),
    "scarecrow": Spot((916, 598), 0.48, Gait.SWAYS, "caw"),
    "well": Spot((1034, 600), 0.45, Gait.SWAYS, "splash"),
    "pumpkins": Spot((858, 670), 0.42, Gait.HOPS, "apple"),
    "strawberries": Spot((972, 678), 0.38, Gait.HOPS, "crunch"),
    "wheelbarrow": Spot((1082, 676), 0.4, Gait.ROLLS, "creak"),
}
