"""Everyone's cards. One person's lie large at the front; the rest are fanned at their seats."""

from collections.abc import Sequence

from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.cards import Card
from piggy_bank.rules.game import HAND_SIZE
from piggy_bank.stage.layout import box, middle, offsets
from piggy_bank.stage.motion import bounce, slowing, swing, throb, tween
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, staggered, together
from piggy_bank.widgets.characters.portrait import likeness
from piggy_bank.widgets.controls.button import Tappable, glow
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.table import cards
from piggy_bank.widgets.table.cards import CardSprite, Spot
from piggy_bank.widgets.table.seat import NEAR_LEFT, Seat

STOCK = Spot((1064, 424), 0.6)
FRONT_Y, FRONT_PITCH, LIFT = 614, 148, 14
OWNER_AT = 424, 492


class Hands(Sprite):
    def __init__(
        self, cues: Cues, seats: Sequence[Seat], front: int, unit: int, all_open: bool
    ) -> None:
        super().__init__()
        self.cues, self.seats, self.front, self.unit = cues, seats, front, unit
        self._all_open = all_open
        self._owner = self.add(Sprite(at=OWNER_AT))
        self._glows = self.add(Sprite())
        self.cards: list[dict[int, CardSprite]] = [{} for _ in seats]
        """For each seat, by place in the hand."""
        seats[front].make_room(for_cards=False, seconds=0)

    def spot(self, seat: int, place: int) -> Spot:
        side = offsets(HAND_SIZE, 1)[place]
        if seat == self.front:
            return Spot(middle(FRONT_Y + side**2 * 1.5, side * FRONT_PITCH), 1, side * 2)
        x, y = self.seats[seat].fan_at
        if self._all_open and not self.seats[seat].near:
            return Spot((x + side * 55, y - 6), 0.42)
        if self._open(seat):
            return Spot((x + side * 45, y), 0.36)
        return Spot((x + side * 27, y + side**2 * 1.5 - 2), 0.37, side * 8)

    def lay_out(self, hands: Sequence[Sequence[Card]]) -> None:
        """Put cards straight into the hands."""
        for seat, hand in enumerate(hands):
            for place, card in enumerate(hand):
                face, spot = cards.face(card, self.unit), self.spot(seat, place)
                self.cards[seat][place] = self.add(CardSprite(face, spot, self._open(seat)))
        self.show_owner(bool(hands[self.front]))

    def draw(self, seat: int, place: int, card: Card, seconds: float = 0.45) -> Script:
        """Bring a card from the stock."""
        sprite = self.add(CardSprite(cards.face(card, self.unit), STOCK, face_up=False))
        self.cards[seat][place] = sprite
        self.cues.sound("card-slide")
        yield from self._go_home(seat, place, seconds)
        if any(later > place for later in self.cards[seat]):
            for _, one in sorted(self.cards[seat].items()):
                self.add(one)

    def close_up(self, seat: int) -> Script:
        """With no card to draw, the rest slide together."""
        self.cards[seat] = dict(enumerate(card for _, card in sorted(self.cards[seat].items())))
        yield from together(*(self._go_home(seat, place, 0.3, arc=0) for place in self.cards[seat]))

    def deal(self, hands: Sequence[Sequence[Card]], seconds: float = 1.4) -> Script:
        draws = [
            self.draw(seat, place, hand[place], 0.35)
            for place in range(HAND_SIZE)
            for seat, hand in enumerate(hands)
            if place < len(hand)
        ]
        return staggered(min(0.15, seconds / len(draws)), draws)

    def take(self, seat: int, place: int) -> CardSprite:
        self.light(())
        return self.cards[seat].pop(place)

    def take_all(self) -> list[CardSprite]:
        taken = [sprite for hand in self.cards for sprite in hand.values()]
        self.cards = [{} for _ in self.seats]
        self.show_owner(False)
        return taken

    def hand_over(self, seat: int) -> Script:
        """The front cards go back to their owner, and this person's come forward."""
        last, self.front = self.front, seat
        self.cues.sound("card-slide")
        for owner in (last, seat):
            self.show_owner(owner == seat)
            self.seats[owner].make_room(for_cards=owner != seat)
            moves = [self._go_home(owner, place, 0.35) for place in sorted(self.cards[owner])]
            yield from staggered(0.03, moves)

    def fade_front(self, alpha: float) -> Script:
        front = self._owner, *self.cards[self.front].values()
        yield from together(*(tween(one, 0.2, alpha=alpha) for one in front))

    def balk(self, place: int) -> None:
        """A front card shakes its head."""
        card, home = self.cards[self.front][place], self.spot(self.front, place)
        self.cues.start(swing(card, 0.9, swings=6, rest=home.angle, angle=16))
        self.cues.start(throb(card, 0.16, 0.9))

    def light(self, places: Sequence[int]) -> None:
        """Make these of the front cards glow, and no others."""
        self._glows.clear()
        for place in places:
            spot = self.spot(self.front, place)
            halo = self._glows.add(Sprite(glow(cards.WIDTH - 8, cards.HEIGHT - 10), spot.at))
            halo.angle = spot.angle
        for place, sprite in self.cards[self.front].items():
            sprite.alpha = 1 if place in places or not places else 0.6

    def targets(self) -> list["HandCard"]:
        return [HandCard(self, place) for place in sorted(self.cards[self.front])]

    def show_owner(self, shown: bool = True) -> None:
        """The front cards lie beside the near-left seat, so any other owner peeps over them."""
        seat = self.seats[self.front]
        peeping = shown and seat.at != NEAR_LEFT
        self._owner.picture = likeness(seat.who, 0.36, seat.portrait.wearing) if peeping else None

    def _go_home(self, seat: int, place: int, seconds: float, arc: float = 30) -> Script:
        arc *= self.cues.lively
        return self.cards[seat][place].go_to(self.spot(seat, place), seconds, self._open(seat), arc)

    def _open(self, seat: int) -> bool:
        return self._all_open or not isinstance(self.seats[seat].who, Pig)


class HandCard(Tappable):
    """A front card, which lifts when it is pointed at."""

    def __init__(self, hands: Hands, place: int) -> None:
        self._hands, self._seat = hands, hands.front
        self._home = hands.spot(hands.front, place).at
        rect = box(self._home, FRONT_PITCH - 2, cards.HEIGHT + LIFT).move(0, -LIFT / 2)
        super().__init__(hands.cues, f"card-{place}", hands.cards[hands.front][place], rect)

    def attend(self, pointed_at: bool) -> None:
        if self._in_hand:
            self.cues.start(tween(self.sprite, 0.12, slowing, y=self._home[1] - LIFT * pointed_at))

    def beckon(self) -> Script:
        if self._in_hand:
            yield from bounce(self.sprite, 20 if self.cues.lively else 6, 0.35, self._home[1])

    @property
    def _in_hand(self) -> bool:
        hands = self._hands
        return hands.front == self._seat and self.sprite in hands.cards[self._seat].values()
