"""A person's turn, with the help that is set for them. Help never changes the rules."""

from piggy_bank.family.people import Help, Lesson, Person
from piggy_bank.pigs.characters import Pig
from piggy_bank.practice.at_the_table import table_total
from piggy_bank.rules.cards import DECKS, Special
from piggy_bank.rules.events import Played
from piggy_bank.rules.game import Game, play
from piggy_bank.rules.sums import Sum
from piggy_bank.scenes.common.table_screen import TableScreen
from piggy_bank.scenes.common.teaching.asking import Asking
from piggy_bank.scenes.table.giving_the_total import GivingTheTotal
from piggy_bank.speech import lines
from piggy_bank.speech.line import Speech
from piggy_bank.stage.timeline import Script, Task, after, during, together
from piggy_bank.widgets.controls.prompts import ask, point_at
from piggy_bank.widgets.effects.sparkles import sparkle

HINT_AT = 1222, 164
HESITATION = 3.5
CHEER_CHANCE = 0.12
SECOND_LOOK_SECONDS = 0.9
"""Deaf for this long, so that a double tap does not pass for a second choice."""


class PersonTurn:
    def __init__(self, table: TableScreen, person: Person) -> None:
        self.table, self.person = table, person
        self.cues, self.tabletop = table.cues, table.tabletop
        self.game = game = table.game
        """As it stood when the turn began."""
        self.fitting = [place for place, card in enumerate(game.hand) if game.fits(card)]

    def take(self) -> Script:
        yield from self._begin()
        place = yield from self._choose()
        game, played = play(self.game, place)
        sum_ = self.game.sum_of(played.card)
        self.table.voice.skip()
        self.tabletop.tally.bank.preview(0)
        self.tabletop.tally.pose(played.card, sum_)
        aloud = self.person.is_counted_for and isinstance(played.card, int)
        flight = self.tabletop.lay_down(played.seat, place)
        yield from together(flight, self._commit(game, played, aloud))
        if self.person.help is Help.I_CAN_ADD and isinstance(played.card, int):
            yield from self._announce(sum_)
        yield from self.tabletop.add_up(sum_, played, place, aloud)
        if self.person.is_child and played.drew is not None:
            yield from self._praise(played)

    def _commit(self, game: Game, played: Played, aloud: bool) -> Script:
        yield from self.table.commit(game, played)
        if aloud:
            self.tabletop.tally.name_total()

    def _begin(self) -> Script:
        """Hand over the screen, and explain any special card that is new to this child."""
        alone = len(self.table.match.table.animals) == 1
        self.cues.tell(lines.YOUR_TURN if alone else lines.TURN[self.person.animal])
        if self.tabletop.hands.front != self.game.turn:
            yield from together(self.tabletop.hands.hand_over(self.game.turn), self.cues.quiet())
        for place, card in enumerate(self.game.hand):
            if isinstance(card, Special) and self.person.has_yet_to_meet(Lesson(card)):
                yield from self.cues.quiet()
                self.tabletop.hands.light([place])
                pointing = point_at(self.cues, self.tabletop.hands.targets()[place].rect)
                yield from during(self.cues.say(lines.EXPLAIN[card]), pointing)
                self.tabletop.hands.light(())
                self.person.lessons.add(Lesson(card))

    def _choose(self) -> Task[int]:
        """A card that would break the bank needlessly gets one second look."""
        helped = self.person.is_counted_for
        stuck = self.person.is_child and not self.fitting
        prompt = lines.NOTHING_FITS if stuck else lines.TAP_A_CARD
        if stuck:
            yield from self.cues.quiet()
        first: list[Speech] = [prompt] if not self.table.voice.saying else []
        looked_at: set[int] = set()
        while True:
            choosing = ask(self.cues, self.tabletop.hands.targets(), first, [prompt])
            place = yield from during(choosing, self._show_what_fits())
            card = self.game.hand[place]
            if not helped or stuck or place in self.fitting or place in looked_at:
                return place
            looked_at.add(place)
            self.table.context.director.guard(SECOND_LOOK_SECONDS)
            self.cues.sound("hmm")
            self.tabletop.hands.balk(place)
            self.tabletop.tally.bank.preview(int(card))
            first = [lines.SECOND_LOOK]

    def _show_what_fits(self) -> Script:
        if self.person.help is Help.SHOW_ME and self.fitting:
            yield from self.cues.lull(HESITATION)
            self.tabletop.hands.light(self.fitting)
            self.cues.tell(lines.GLOWING_CARDS)

    def _announce(self, sum_: Sum) -> Script:
        """As at a real table, the child gives the total before the coins go in."""
        tabletop = self.tabletop
        yield from tabletop.make_room_for_numerals(True)
        problem = table_total(sum_, DECKS[self.game.deck])
        giving = GivingTheTotal(self.table, tabletop.tally.sum_board, problem)
        yield from Asking(giving, self.person, HINT_AT).until_right()
        tabletop.seats[self.game.turn].portrait.cheer()
        yield from giving.conclude()
        self.cues.start(after(0.7, giving.clear_away(), tabletop.make_room_for_numerals(False)))

    def _praise(self, played: Played) -> Script:
        """Filling the bank exactly is always noticed; now and then a pig cheers anyway."""
        seats = self.tabletop.seats
        pigs = [seat.portrait for seat in seats if seat.playing and isinstance(seat.who, Pig)]
        filled = isinstance(played.card, int) and played.total == self.game.bank
        if filled:
            sparkle(self.cues, seats[played.seat].at, shape="heart")
            for portrait in (seats[played.seat].portrait, *pigs):
                portrait.cheer()
            yield from self.cues.say(lines.FILLED_IT)
        elif pigs and self.cues.rng.random() < CHEER_CHANCE:
            fan = self.cues.rng.choice(pigs)
            fan.cheer()
            yield from self.cues.say(lines.PIG_CHEERS[Pig(fan.who)])
