"""What each place has around its activities."""

from typing import NamedTuple

from piggy_bank.practice.places import Place
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.characters.creature import Haunt


class Scenery(NamedTuple):
    perch_at: Point
    """Of what the child's animal leans on."""
    creatures: tuple[Haunt, ...]
    host_at: Point | None = None
    afloat: bool = False
    """The perch is a boat, with a back as well, and a borrowed activity needs a raft."""


def _haunt(art: str, sound: str, at: Point, size: float = 1) -> Haunt:
    return Haunt(f"places/{art}", sound, at, size)


SCENERY = {
    Place.HEN_HOUSE: Scenery(
        (120, 516),
        (
            _haunt("hen-house/hen-asleep", "hen", (80, 222), 0.88),
            _haunt("hen-house/hen", "hen", (228, 222), 0.88),
        ),
        host_at=(1140, 490),
    ),
    Place.ORCHARD: Scenery(
        (120, 532),
        (
            _haunt("orchard/squirrel", "squeak", (178, 186)),
            _haunt("orchard/butterfly", "flutter", (945, 372)),
        ),
        host_at=(1110, 460),
    ),
    Place.POND: Scenery(
        (124, 494),
        (
            _haunt("pond/dragonfly", "flutter", (300, 300)),
            _haunt("pond/water-lily", "twinkle", (480, 340), 0.8),
        ),
        host_at=(1140, 352),
        afloat=True,
    ),
    Place.BARN: Scenery(
        (120, 516),
        (_haunt("barn/owl", "owl", (994, 66)), _haunt("barn/cat", "purr", (1204, 294))),
    ),
    Place.HAYSTACK: Scenery(
        (120, 526),
        (
            _haunt("haystack/crow", "caw", (1210, 238), 0.9),
            _haunt("haystack/field-mouse", "squeak", (980, 545)),
        ),
        host_at=(1120, 490),
    ),
    Place.MARKET: Scenery((116, 532), (_haunt("market/pigeon", "coo", (1222, 530), 0.85),)),
}
