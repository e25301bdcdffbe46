"""What happens in a game. As JSON, these are the records of a trace or a transcript."""

from msgspec import Struct

from piggy_bank.rules.cards import Card
from piggy_bank.rules.modes import Mode, Side


class Event(Struct, frozen=True, tag_field="kind"):
    pass


class Began(Event, frozen=True, tag="game"):
    deck: str
    coins: tuple[int, ...]
    mode: Mode = Mode.ADD


class Dealt(Event, frozen=True, tag="deal"):
    bank: int
    start: int
    first: int
    hands: tuple[tuple[Card, ...], ...]


class Played(Event, frozen=True, tag="play"):
    seat: int
    card: Card
    total: int
    drew: Card | None
    """None if the bank broke, except in Together."""


class Swapped(Event, frozen=True, tag="swap"):
    seat: int
    card: Card
    drew: Card


class Scored(Event, frozen=True, tag="score"):
    team: int
    magpie: int


class Broke(Event, frozen=True, tag="break"):
    seat: int
    coins: tuple[int, ...]


class Won(Event, frozen=True, tag="win"):
    seat: int | Side
