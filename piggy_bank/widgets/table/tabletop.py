"""The whole table, laid out from a game as it stands."""

from piggy_bank.family.family import Family
from piggy_bank.family.people import Animal
from piggy_bank.family.seats import Character, Match
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.events import Played, Swapped
from piggy_bank.rules.game import Game, Phase
from piggy_bank.rules.modes import Mode
from piggy_bank.rules.sums import Sum
from piggy_bank.speech import lines
from piggy_bank.stage.layout import middle
from piggy_bank.stage.motion import appear, fly, throb, vanish
from piggy_bank.stage.pictures import Svg, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, staggered, together
from piggy_bank.widgets.characters.portrait import Mood, likeness
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.table import cards
from piggy_bank.widgets.table.cards import CardSprite, Spot
from piggy_bank.widgets.table.hands import STOCK, Hands
from piggy_bank.widgets.table.hoards import Hoards
from piggy_bank.widgets.table.pile import Pile
from piggy_bank.widgets.table.seat import PLACES, Seat
from piggy_bank.widgets.table.tally import Tally

BANK_CARD = Spot((950, 430), 0.74, 3)
BANK_CARD_BACK = Svg("cards/bank")


class Tabletop(Sprite):
    def __init__(self, cues: Cues, match: Match, family: Family) -> None:
        super().__init__()
        self.cues = cues
        game, self._players = match.game, match.table.seats
        self.tally = Tally(cues, game.mode)
        self.add(self.tally.shows)
        first_person = self._players.index(match.table.animals[0])
        places = PLACES[len(self._players)]
        self.seats: list[Seat] = []
        for seat, (who, gold) in enumerate(zip(self._players, game.coins, strict=True)):
            wearing = family.worn_by(who)
            place = places[seat - first_person]
            self.seats.append(self.add(Seat(cues, who, wearing, place, gold, game.starting_coins)))
        self.add(Sprite(stack(*((cards.BACK, n, n * 2) for n in (6, 3, 0))), STOCK.at, STOCK.scale))
        self.bank_card = self.add(CardSprite(BANK_CARD_BACK, BANK_CARD))
        self.hoards: Hoards | None = None
        if game.together:
            faces = [likeness(who, 0.2) for who in self._players]
            self.hoards = self.add(Hoards(cues, faces, game.score))
        self.add(self.tally)
        turn = match.question.seat if match.question else game.turn
        front = _last_person(self._players, game, turn)
        self.hands = self.add(Hands(cues, self.seats, front, game.unit, all_open=game.together))
        self.pile = self.add(Pile(cues))
        self.hands.lay_out(game.hands)
        if game.phase in (Phase.PLAY, Phase.PAY):
            owed = match.question is not None and not match.question.about_the_gap
            self.lay_out(game, solved=not owed)
            self.seats[turn].light(True, seconds=0)
        else:
            self.tally.sum_board.show_total(0)

    def lay_out(self, game: Game, solved: bool = True) -> None:
        """Unless it is `solved`, the last card is down but its coins have yet to move."""
        card, sum_ = game.last_card, game.last_sum
        self.bank_card.picture = cards.bank_face(game.bank)
        if card:
            self.pile.show(cards.face(card, game.unit), card, sum_)
        self.show_total(game, solved)

    def show_total(self, game: Game, solved: bool = True) -> None:
        sum_, bank, board = game.last_sum, self.tally.bank, self.tally.sum_board
        if not solved or sum_.after < 0:
            bank.show(game.bank, sum_.before, game.unit)
            self.tally.pose(sum_.size, sum_)
            return
        bank.show(game.bank, game.total, game.unit, added=max(0, sum_.change))
        if sum_.change and sum_.before:
            board.show_sum(sum_, solved=True)
        else:
            board.show_total(game.total)

    def deal(self, game: Game) -> Script:
        """Turn up the bank's card, shuffle and deal if no hands are held, and start the total."""
        bank = self.tally.bank
        self.cues.tell(lines.bank_holds(game.bank))
        self.cues.sound("card-flip")
        yield from self.bank_card.turn(cards.bank_face(game.bank))
        self.cues.flourish(throb(self.bank_card, 0.25, 1))
        bank.show(game.bank, 0, game.unit)
        if game.mode is Mode.TAKE_AWAY:
            self.tally.sum_board.show_total(game.bank)
            self.cues.start(bank.drop(game.bank, BANK_CARD.at, new=False))
        if not any(self.hands.cards):
            yield from self._shuffle()
            yield from self.hands.deal(game.hands)
        yield from self.cues.quiet()
        self.hands.show_owner()
        if isinstance(start := game.last_card, int):
            sprite = CardSprite(cards.face(start, game.unit), STOCK, face_up=False)
            yield from self.pile.receive(sprite, start, game.last_sum)
            yield from self._start_with(game.last_sum)

    def show_turn(self, turn: int) -> None:
        tense = self.tally.bank.tense and not self.hoards
        for index, seat in enumerate(self.seats):
            seat.light(index == turn)
            if tense and isinstance(seat.who, Pig):
                seat.feel(Mood.WORRIED)
            elif index == turn or not seat.playing:
                seat.feel(Mood.CONTENT)
            else:
                seat.portrait.look_at(self.seats[turn].at)
        self.seats[turn].portrait.nod()

    def lay_down(self, played: Played, place: int, sum_: Sum, seconds: float = 0.42) -> Script:
        """A card goes from a hand to the pile, with everyone watching, and its sum is put up."""
        self.tally.pose(played.card, sum_)
        card = self.hands.take(played.seat, place)
        for watcher in self.seats:
            if watcher.playing:
                watcher.portrait.look_at(self.pile.top)
        return self.pile.receive(card, played.card, sum_, seconds)

    def add_up(self, sum_: Sum, played: Played, place: int, aloud: bool) -> Script:
        """The card's coins move, and its player draws."""
        refill = self.refill(played, place)
        return self.tally.add_up(played.card, sum_, self.pile.top, aloud, refill)

    def refill(self, played: Played, place: int, seconds: float = 0.45) -> Script:
        if played.drew:
            return self.hands.draw(played.seat, place, played.drew, seconds)
        return self.hands.close_up(played.seat)

    def swap(self, swapped: Swapped, place: int) -> Script:
        """A card is put away, and another takes its place."""
        self.cues.sound("card-flip")
        card = self.hands.take(swapped.seat, place)
        yield from card.go_to(STOCK, 0.5, face_up=False, arc=60 * self.cues.lively)
        card.remove()
        yield from self.hands.draw(swapped.seat, place, swapped.drew)

    def make_room_for_numerals(self, wanted: bool) -> Script:
        for seat in self.seats:
            seat.peep_over_the_row(wanted)
        yield from self.hands.fade_front(not wanted)

    def start_from_nothing(self) -> None:
        """The pile goes as the total does, so that what is shown still adds up."""
        self.tally.sum_board.show_total(0)
        for card in self.pile.take_all():
            self.cues.start(vanish(card))

    def gather(self, game: Game, seconds: float = 0.35) -> Script:
        """The cards that are not kept go back to the stock, and the bank's card under its pile."""
        self.cues.sound("card-slide")
        loose = self.pile.take_all() + ([] if game.together else self.hands.take_all())
        moves = [card.go_to(STOCK, seconds, face_up=False) for card in loose]
        yield from together(staggered(seconds / 7, moves), self.bank_card.turn(BANK_CARD_BACK))
        for card in loose:
            card.remove()
        front = _last_person(self._players, game, game.turn)
        if game.together and front != self.hands.front:
            yield from self.hands.hand_over(front)

    def show_tie(self, game: Game) -> Script:
        """Level scales, and a sun behind each player who has the most."""
        for index, seat in enumerate(self.seats):
            seat.light(index in game.richest)
        self.tally.sum_board.show_level(max(game.coins))
        return appear(self.add(Sprite(Svg("effects/tie", 1.6), middle(614))))

    def _start_with(self, sum_: Sum) -> Script:
        if sum_.takes_away:
            self.tally.pose(sum_.size, sum_)
            return self.tally.add_up(sum_.size, sum_, self.pile.top, aloud=False)
        self.tally.sum_board.show_total(sum_.after)
        announce = self.cues.say(lines.start_with(sum_.after), vital=True)
        return together(announce, self.tally.bank.drop(sum_.after, self.pile.top))

    def _shuffle(self) -> Script:
        def riffle(side: int) -> Script:
            card = self.add(Sprite(cards.BACK, STOCK.at, STOCK.scale))
            yield from fly(card, (card.x + side * 56, card.y - 12), 0.16, angle=side * 14)
            yield from fly(card, STOCK.at, 0.16, angle=0)
            card.remove()

        self.cues.sound("shuffle")
        return staggered(0.07, [riffle((-1) ** index) for index in range(6)])


def _last_person(players: tuple[Character, ...], game: Game, turn: int) -> int:
    """Whose cards lie at the front: the person to play, else the one who played last."""
    backwards = [(turn - back) % len(players) for back in range(len(players))]
    people = [seat for seat in backwards if isinstance(players[seat], Animal)]
    return max(people, key=lambda seat: seat in game.seats_in)
