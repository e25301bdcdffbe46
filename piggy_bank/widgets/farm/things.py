"""How a thing looks on a shelf, and before it is owned."""

from piggy_bank.family.things import THINGS
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.viewport import Point


def art_of(thing: str) -> str:
    return f"prizes/{thing}" if THINGS[thing].slot else f"things/{thing}"


def on_a_shelf(thing: str, room: Point, owned: bool = True) -> Svg:
    return Svg(art_of(thing), recolour=None if owned else _pencilled, room=room)


def chalked(attribute: str, _: str) -> str:
    """To be shown half see-through, on grass, water or sky."""
    return "#4f8f62" if attribute == "stroke" else "#ffffff"


def _pencilled(attribute: str, _: str) -> str:
    return "#b99f7c" if attribute == "stroke" else "#fbefd6"
