"""The market's counter: a customer, and a tray for ones, fives and bags of ten."""

from collections.abc import Mapping, Sequence

from piggy_bank.scenes.common.teaching.activity import P
from piggy_bank.scenes.common.teaching.building import Building
from piggy_bank.stage.layout import box, row
from piggy_bank.stage.motion import bounce, fly, slowing, tween
from piggy_bank.stage.pictures import Picture, Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, in_turn, together
from piggy_bank.widgets.controls.button import Tappable, tile
from piggy_bank.widgets.counting.frame import Frame
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.effects.sparkles import sparkle
from piggy_bank.widgets.farm.savings import bag
from piggy_bank.widgets.table import cards

CUSTOMERS = "goat", "goose", "hedgehog", "badger"
GOODS = [
    Svg(f"places/market/{name}")
    for name in ("bread", "cheese", "honey", "melon", "carrots", "flowers")
]
CUSTOMER_AT, TRAY_AT, SOURCES_Y = (1080, 420), (560, 514), 664
ONE = cards.coin(1, 1, new=True)
BAG = bag(10, 1)


class Customer(Sprite):
    def __init__(self, cues: Cues) -> None:
        self.cues, self._art = cues, f"places/market/{cues.rng.choice(CUSTOMERS)}"
        super().__init__(Svg(self._art), CUSTOMER_AT)

    def arrive(self) -> Script:
        self.x, self.alpha = CUSTOMER_AT[0] + 180 * self.cues.lively, 0
        return together(self._trot(), tween(self, 0.6, slowing, x=CUSTOMER_AT[0], alpha=1))

    def take(self, thing: Sprite, scale: float) -> Script:
        """Into their hand, with delight."""
        self.picture = Svg(f"{self._art}-happy")
        self.cues.sound("till")
        yield from fly(self.adopt(thing), (-60, 30), 0.6, 90 * self.cues.lively, scale=scale)
        sparkle(self.cues, self.at, 150, "heart")
        yield from self._trot()

    def _trot(self) -> Script:
        hops = (bounce(self, 14 * self.cues.lively, 0.2, CUSTOMER_AT[1]) for _ in range(3))
        return in_turn(*hops)


class Tray(Sprite):
    """Larger pieces lie on the left, and ones in rows of five."""

    def __init__(self, cues: Cues, ones_alone: bool = False) -> None:
        super().__init__(Svg("places/market/tray"), TRAY_AT)
        self.rect = box(TRAY_AT, 560, 186)
        self.ones = self.add(Frame(cues, (0 if ones_alone else 122, 0), (56, 60)))
        self.large = self.add(Frame(cues, (-135, 0), (0, 0)))
        self.large.places = [(-68, -30), (30, -30), (-68, 36), (30, 36)]

    def frame_for(self, worth: int) -> Frame:
        return self.ones if worth == 1 else self.large


class AtTheCounter(Building[P]):
    fills_the_stage = True

    def set_counter(self, pieces: Mapping[int, Picture]) -> Script:
        self._pictures = pieces
        self.customer = self.wings.add(Customer(self.cues))
        self.tray = self.props.add(Tray(self.cues, ones_alone=len(pieces) == 1))
        self.heap = Tappable(self.cues, "piece-back", Sprite(), self.tray.rect)
        self.sources = {}
        places = row(len(pieces), 150, (TRAY_AT[0], SOURCES_Y))
        for (worth, picture), at in zip(pieces.items(), places, strict=True):
            shown = self.props.add(Sprite(tile(132, 102), at))
            shown.add(Sprite(picture, (0, -4), 0.66 if picture is BAG else 1))
            self.sources[worth] = Tappable(self.cues, f"piece-{worth}", shown, box(at, 136, 106))
        return self.customer.arrive()

    def put_in(self, worth: int) -> None:
        piece = Sprite(self._pictures[worth], self.sources[worth].rect.center)
        frame = self.tray.frame_for(worth)
        frame.receive(piece, f"coin-{len(frame.things)}" if worth == 1 else "gold")

    def take_back(self, worth: int) -> Sprite:
        return self.tray.frame_for(worth).give()

    def things(self, count: int) -> Sequence[Sprite]:
        return [Sprite(ONE, TRAY_AT) for _ in range(count)]
