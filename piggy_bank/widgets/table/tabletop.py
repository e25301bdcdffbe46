"""The whole table, laid out from a game as it stands."""

from piggy_bank.family.family import Family
from piggy_bank.family.people import Animal
from piggy_bank.family.seats import Character, Match
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.events import Played
from piggy_bank.rules.game import Game
from piggy_bank.rules.sums import Sum
from piggy_bank.speech import lines
from piggy_bank.stage.layout import middle
from piggy_bank.stage.motion import appear, fly, throb
from piggy_bank.stage.pictures import Svg, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, staggered, together
from piggy_bank.widgets.characters.portrait import Mood
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.table import cards
from piggy_bank.widgets.table.bank import NEARLY_FULL
from piggy_bank.widgets.table.cards import CardSprite, Spot
from piggy_bank.widgets.table.hands import STOCK, Hands
from piggy_bank.widgets.table.pile import Pile
from piggy_bank.widgets.table.seat import PLACES, Seat
from piggy_bank.widgets.table.tally import Tally

BANK_CARD = Spot((990, 422), 0.78, 3)
BANK_CARD_BACK = Svg("cards/bank")


class Tabletop(Sprite):
    def __init__(self, cues: Cues, match: Match, family: Family) -> None:
        super().__init__()
        self.cues = cues
        game, players = match.game, match.table.seats
        first_person = players.index(match.table.animals[0])
        places = PLACES[len(players)]
        self.seats: list[Seat] = []
        for seat, (who, gold) in enumerate(zip(players, game.coins, strict=True)):
            wearing = family.worn_by(who)
            place = places[seat - first_person]
            self.seats.append(self.add(Seat(cues, who, wearing, place, gold, game.starting_coins)))
        self.add(Sprite(stack(*((cards.BACK, n, n * 2) for n in (6, 3, 0))), STOCK.at, STOCK.scale))
        self.bank_card = self.add(CardSprite(BANK_CARD_BACK, BANK_CARD))
        self.tally = self.add(Tally(cues))
        self.hands = self.add(Hands(cues, self.seats, _last_person(players, game), game.unit))
        self.pile = self.add(Pile(cues, [cards.face(card, game.unit) for card in game.pile]))
        if game.pile:
            self._lay_out(game)
        else:
            self.tally.sum_board.show_total(0)

    def deal(self, game: Game) -> Script:
        """Turn up the bank's card, shuffle, deal, and start the total."""
        bank, start = self.tally.bank, game.total
        self.cues.tell(lines.bank_holds(game.bank))
        self.cues.sound("card-flip")
        yield from self.bank_card.turn(cards.bank_face(game.bank))
        self.cues.flourish(throb(self.bank_card, 0.25, 1))
        bank.show(game.bank, 0, game.unit)
        yield from self._shuffle()
        yield from together(self.hands.deal(game.hands), self.cues.quiet())
        self.hands.show_owner()
        yield from self.pile.receive(CardSprite(cards.face(start, game.unit), STOCK, False))
        self.tally.sum_board.show_total(start)
        announce = self.cues.say(lines.start_with(start), vital=True)
        yield from together(announce, bank.drop(start, self.pile.top))

    def show_turn(self, turn: int) -> None:
        tense = self.tally.bank.room <= NEARLY_FULL
        for index, seat in enumerate(self.seats):
            seat.light(index == turn)
            if tense and isinstance(seat.who, Pig):
                seat.feel(Mood.WORRIED)
            elif index == turn or not seat.playing:
                seat.feel(Mood.CONTENT)
            else:
                seat.portrait.look_at(self.seats[turn].at)
        self.seats[turn].portrait.nod()

    def lay_down(self, seat: int, place: int) -> Script:
        """A card goes from a hand to the pile, with everyone watching."""
        card = self.hands.take(seat, place)
        for watcher in self.seats:
            if watcher.playing:
                watcher.portrait.look_at(self.pile.top)
        return self.pile.receive(card)

    def add_up(self, sum_: Sum, played: Played, place: int, aloud: bool) -> Script:
        """The card's coins go in, and its player draws."""
        hands, seat = self.hands, played.seat
        refill = hands.draw(seat, place, played.drew) if played.drew else hands.close_up(seat)
        return self.tally.add_up(played.card, sum_, self.pile.top, aloud, refill)

    def make_room_for_numerals(self, wanted: bool) -> Script:
        for seat in self.seats:
            seat.peep_over_the_row(wanted)
        yield from self.hands.fade_front(not wanted)

    def gather(self) -> Script:
        """Every card goes back to the stock, and the bank's card under its pile."""
        self.cues.sound("card-slide")
        loose = self.hands.take_all() + self.pile.take_all()
        moves = [card.go_to(STOCK, 0.35, face_up=False) for card in loose]
        yield from together(staggered(0.05, moves), self.bank_card.turn(BANK_CARD_BACK))
        for card in loose:
            card.remove()

    def show_tie(self, game: Game) -> Script:
        """Level scales, and a sun behind each player who has the most."""
        for index, seat in enumerate(self.seats):
            seat.light(index in game.richest)
        self.tally.sum_board.show_level(max(game.coins))
        return appear(self.add(Sprite(Svg("effects/tie", 1.6), middle(614))))

    def _lay_out(self, game: Game) -> None:
        added = game.last_sum.size
        self.bank_card.picture = cards.bank_face(game.bank)
        self.tally.bank.show(game.bank, game.total, game.unit, added)
        if added and len(game.pile) > 1:
            self.tally.sum_board.show_sum(game.last_sum, solved=True)
        else:
            self.tally.sum_board.show_total(game.total)
        self.seats[game.turn].light(True, seconds=0)
        for seat, hand in enumerate(game.hands):
            for place, card in enumerate(hand):
                self.hands.lay(seat, place, card)
        self.hands.show_owner()

    def _shuffle(self) -> Script:
        def riffle(side: int) -> Script:
            card = self.add(Sprite(cards.BACK, STOCK.at, STOCK.scale))
            yield from fly(card, (card.x + side * 56, card.y - 12), 0.16, angle=side * 14)
            yield from fly(card, STOCK.at, 0.16, angle=0)
            card.remove()

        self.cues.sound("shuffle")
        return staggered(0.07, [riffle((-1) ** index) for index in range(6)])


def _last_person(players: tuple[Character, ...], game: Game) -> int:
    """Whose cards lie at the front: the person to play, else the one who played last."""
    backwards = [(game.turn - back) % len(players) for back in range(len(players))]
    people = [seat for seat in backwards if isinstance(players[seat], Animal)]
    return max(people, key=lambda seat: bool(game.coins[seat]))
