"""What is on the screen, read from what the renderer is handed and never from the model."""

from collections.abc import Iterable, Iterator
from math import dist, inf
from typing import NamedTuple

from pygame import FRect

from piggy_bank.stage.pictures import Picture, Plate, Stack, Svg, Text, Veil
from piggy_bank.stage.sprite import placements
from tools.harness.puppet import Puppet

SIGN = FRect(356, 0, 568, 150)
"""Where the sum board hangs."""
SLATE = FRect(906, 156, 370, 410)
COINS = "coins/old", "coins/new"
SPECIAL_FACES = {"cards/pig-out": "pig_out", "cards/oink-oink": "oink_oink"}


class Mark(NamedTuple):
    """One drawing or piece of writing."""

    picture: Picture
    at: tuple[float, float]
    scale: float
    alpha: float
    sprite: int
    """Marks that are flattened into one picture share this number."""

    @property
    def art(self) -> str:
        return self.picture.name if isinstance(self.picture, Svg) else ""

    @property
    def text(self) -> str:
        return self.picture.text if isinstance(self.picture, Text) else ""

    @property
    def size(self) -> float:
        return self.scale * (self.picture.scale if isinstance(self.picture, Svg) else 1)


class SeenCard(NamedTuple):
    face: int | str
    """Its numeral, a special card's name, or "back"."""
    coins: int
    """What the coins printed on it are worth."""
    at: tuple[float, float]
    scale: float
    alpha: float


class SeenBank(NamedTuple):
    """All three are worth, not pieces: a slot of the `fives` deck is 5."""

    holds: int
    inside: int
    spilt: int


class Sight:
    """Some marks: all that can be seen, or a part of that."""

    def __init__(self, marks: Iterable[Mark]) -> None:
        self.marks = list(marks)

    def within(self, area: FRect) -> "Sight":
        return Sight(mark for mark in self.marks if area.collidepoint(mark.at))

    def art(self, *names: str) -> list[Mark]:
        return [mark for mark in self.marks if mark.art in names]

    def with_(self, mark: Mark) -> "Sight":
        """The rest of the picture that `mark` is part of."""
        return Sight(other for other in self.marks if other.sprite == mark.sprite)

    @property
    def pictures(self) -> list[Picture]:
        return [mark.picture for mark in self.marks]

    @property
    def writing(self) -> list[str]:
        return [mark.text for mark in self.marks if mark.text]

    @property
    def numerals(self) -> list[int]:
        return [int(text) for text in self.writing if text.isdigit()]

    @property
    def sign(self) -> str:
        """The sum board, left to right: "7 + 3 = ?"."""
        terms = [mark for mark in self.within(SIGN).marks if mark.text and mark.picture.size > 60]
        return " ".join(mark.text for mark in sorted(terms, key=lambda mark: mark.at))

    @property
    def slate(self) -> "Sight":
        """What is on the topmost slate, if there is one."""
        slates = self.art("practice/slate")
        first = slates[-1].sprite if slates else inf
        return Sight(mark for mark in self.within(SLATE).marks if mark.sprite >= first)

    def worth(self, coins: Iterable[Mark]) -> int:
        """A coin is worth the numeral on it, or 1."""
        return sum(self._worth(coin) for coin in coins)

    @property
    def cards(self) -> list[SeenCard]:
        """Every card that can be played, from the bottom of the heap up."""
        return [card for mark in self.marks if (card := self._card(mark))]

    @property
    def bank_card(self) -> int | None:
        faces = [self.with_(mark).numerals for mark in self.art("cards/bank")]
        return next((face[0] for face in faces if face), None)

    @property
    def loose_coins(self) -> list[Mark]:
        """Counting coins that are not printed on something."""
        grounds = {m.sprite for m in self.marks if m.art.startswith("cards/")}
        return [coin for coin in self.art(*COINS) if coin.sprite not in grounds]

    @property
    def coin_worth(self) -> int:
        return self.worth(self.loose_coins[:1]) or 1

    def bank(self, unit: int = 1) -> SeenBank | None:
        """None while no slot shows. An empty slot has no numeral, so `unit` gives its worth."""
        bodies = self.art("bank/body")
        slots = self.with_(bodies[0]).art("coins/slot") if bodies else []
        if not slots:
            return None
        (x, y), coins = bodies[0].at, self.loose_coins
        nearest = (min(coins, key=lambda c: dist(c.at, s.at), default=None) for s in slots)
        inside = [c for c, s in zip(nearest, slots, strict=True) if c and dist(c.at, s.at) < 8]
        on_its_back = FRect(x - 220, y - 205, 440, 70)
        spilt = [coin for coin in coins if on_its_back.collidepoint(coin.at)]
        return SeenBank(len(slots) * unit, self.worth(inside), self.worth(spilt))

    def _worth(self, coin: Mark) -> int:
        on_it = (m for m in self.with_(coin).marks if m.text and dist(m.at, coin.at) < 2)
        return next((int(mark.text) for mark in on_it), 1)

    def _card(self, mark: Mark) -> SeenCard | None:
        where = mark.at, mark.scale, mark.alpha
        if mark.art == "cards/back":
            return SeenCard("back", 0, *where)
        if mark.art in SPECIAL_FACES:
            return SeenCard(SPECIAL_FACES[mark.art], 0, *where)
        if mark.art.startswith("cards/face-"):
            face = self.with_(mark)
            return SeenCard(face.numerals[0], face.worth(face.art(*COINS)), *where)
        return None


def look(puppet: Puppet) -> Sight:
    """What a veil has dimmed is left out."""
    marks: list[Mark] = []
    for index, one in enumerate(placements(puppet.app.director.roots)):
        if isinstance(one.picture, Veil):
            marks.clear()
        for picture, x, y in _flattened(one.picture, 0, 0):
            at = one.x + x * one.width, one.y + y * one.height
            marks.append(Mark(picture, at, one.height, one.alpha, index))
    return Sight(marks)


def _flattened(picture: Picture, x: float, y: float) -> Iterator[tuple[Picture, float, float]]:
    if isinstance(picture, Stack):
        for layer, across, down in picture.layers:
            yield from _flattened(layer, x + across, y + down)
    else:
        yield picture.text if isinstance(picture, Plate) else picture, x, y
