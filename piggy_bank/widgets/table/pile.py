"""The cards played this round, staggered so that the last few can be read."""

from piggy_bank.stage.motion import squash, vanish
from piggy_bank.stage.pictures import Picture
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.table.cards import CardSprite, Spot

SPOTS = tuple(
    Spot((90 + 81 * index, 410), 0.62, angle) for index, angle in enumerate((-3, 2, -2, 3))
)


class Pile(Sprite):
    def __init__(self, cues: Cues, faces: list[Picture]) -> None:
        super().__init__()
        self.cues = cues
        shown = zip(faces[-len(SPOTS) :], SPOTS, strict=False)
        self.cards = [self.add(CardSprite(face, spot)) for face, spot in shown]

    @property
    def top(self) -> tuple[float, float]:
        return SPOTS[len(self.cards) - 1].at

    def receive(self, card: CardSprite, seconds: float = 0.42) -> Script:
        self.cards.append(self.add(card))
        if len(self.cards) > len(SPOTS):
            self.cues.start(vanish(self.cards.pop(0)))
            for older, spot in zip(self.cards[:-1], SPOTS, strict=False):
                self.cues.start(older.go_to(spot, seconds * 0.7, face_up=True))
        self.cues.sound("card-flip")
        spot = SPOTS[len(self.cards) - 1]
        yield from card.go_to(spot, seconds, face_up=True, arc=80 * self.cues.lively)
        self.cues.sound("card-place")
        self.cues.flourish(squash(card, 0.1))

    def take_all(self) -> list[CardSprite]:
        taken, self.cards = self.cards, []
        return taken
