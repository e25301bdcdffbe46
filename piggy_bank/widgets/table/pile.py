"""The cards played. The last lies face up, beside a heap that says what the others came to."""

from piggy_bank.rules.cards import Card
from piggy_bank.rules.sums import Sum
from piggy_bank.stage.motion import appear, squash
from piggy_bank.stage.pictures import Panel, Picture, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, together
from piggy_bank.widgets import palette
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.table.cards import CardSprite, Spot

TOP = Spot((276, 416), 0.68, 3)
HEAP = Spot((116, 416), 0.5, -4)
SIGN_X = 82
"""From the heap."""
LAYER = Panel(96, 96, 30, palette.PALE_SILVER, palette.PLUM, 3)


class Pile(Sprite):
    top = TOP.at

    def __init__(self, cues: Cues) -> None:
        super().__init__()
        self.cues = cues
        self._cards = self.add(Sprite())
        self._heap = self.add(Sprite(at=HEAP.at))
        self._last: CardSprite | None = None

    def show(self, face: Picture, card: Card, sum_: Sum) -> None:
        self._last = self._cards.add(CardSprite(face, TOP))
        self._heap.picture = _heap(card, sum_)

    def receive(self, sprite: CardSprite, card: Card, sum_: Sum, seconds: float = 0.42) -> Script:
        older, self._last = self._last, self.add(sprite)
        self.cues.sound("card-flip")
        flight = sprite.go_to(TOP, seconds, face_up=True, arc=80 * self.cues.lively)
        yield from together(flight, self._sweep(older, _heap(card, sum_), seconds * 0.6))
        self._cards.add(sprite)
        self.cues.sound("card-place")
        self.cues.flourish(squash(sprite, 0.1))

    def take_all(self) -> list[CardSprite]:
        last, self._last, self._heap.picture = self._last, None, None
        return [last] if last else []

    def _sweep(self, older: CardSprite | None, heap: Picture | None, seconds: float) -> Script:
        if older:
            yield from older.go_to(HEAP, seconds, face_up=True)
            older.remove()
        self._heap.picture = heap
        self.cues.flourish(appear(self._heap, 0.15))


def _heap(card: Card, sum_: Sum) -> Picture | None:
    """A special card sets the total by itself, and so does the first one into an empty bank."""
    if not isinstance(card, int) or not (sum_.before or sum_.takes_away):
        return None
    return stack(
        *((LAYER, -depth, depth) for depth in (10, 5, 0)),
        Text(str(sum_.before), 68, palette.SILVER),
        (Text("−" if sum_.takes_away else "+", 64, palette.PLUM), SIGN_X, 0),
    )
