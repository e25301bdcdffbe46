"""A person's turn, with the help that is set for them. Help never changes the rules."""

from piggy_bank.family.people import Help, Lesson, Person
from piggy_bank.family.seats import OpenQuestion
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.cards import Special
from piggy_bank.rules.events import Played, Swapped
from piggy_bank.rules.game import Game, Phase
from piggy_bank.rules.moves import take_turn
from piggy_bank.scenes.common.table_screen import TableScreen
from piggy_bank.scenes.table.questions import put_the_question
from piggy_bank.speech import games, lines
from piggy_bank.speech.line import Speech
from piggy_bank.stage.timeline import Script, Task, during, together
from piggy_bank.widgets.controls.prompts import ask, point_at
from piggy_bank.widgets.effects.sparkles import sparkle

HESITATION = 3.5
CHEER_CHANCE = 0.12


class PersonTurn:
    def __init__(self, table: TableScreen, person: Person) -> None:
        self.table, self.person = table, person
        self.cues, self.tabletop = table.cues, table.tabletop
        self.game = table.game
        """As it stood when the turn began."""
        self._asked_the_gap = table.match.question is not None

    def take(self) -> Script:
        yield from self._begin()
        if self._asked_the_gap:
            yield from self.cues.quiet()
            yield from put_the_question(self.table)
        place = yield from self._choose()
        game, moved = take_turn(self.game, place)
        self.table.voice.skip()
        if isinstance(moved, Swapped):
            yield from together(self.tabletop.swap(moved, place), self.table.commit(game, moved))
        else:
            yield from self._play(game, moved, place)

    def _play(self, game: Game, played: Played, place: int) -> Script:
        sum_ = self.game.sum_of(played.card)
        has_a_total = isinstance(played.card, int) and sum_.after >= 0
        aloud = has_a_total and self.person.is_counted_for
        # Just after the gap, the total could be copied.
        if has_a_total and self.person.help is Help.I_CAN_ADD and not self._asked_the_gap:
            self.table.match.question = OpenQuestion(played.seat)
        flight = self.tabletop.lay_down(played, place, sum_)
        yield from together(flight, self._commit(game, played, aloud))
        if self.table.match.question:
            yield from put_the_question(self.table)
        yield from self.tabletop.add_up(sum_, played, place, aloud)
        if game.phase is Phase.PLAY:
            yield from self._praise(played, exact=has_a_total and not game.room)

    def _commit(self, game: Game, played: Played, aloud: bool) -> Script:
        yield from self.table.commit(game, played)
        if aloud:
            self.tabletop.tally.name_total()

    def _begin(self) -> Script:
        """Hand over the screen, and explain any special card that is new to this child."""
        alone, hands = len(self.table.match.table.animals) == 1, self.tabletop.hands
        self.cues.tell(lines.YOUR_TURN if alone else lines.TURN[self.person.animal])
        if hands.front != self.game.turn:
            yield from together(hands.hand_over(self.game.turn), self.cues.quiet())
        for place, card in enumerate(self.game.hand):
            if isinstance(card, Special) and self.person.has_yet_to_meet(Lesson(card)):
                # No card is lit or dimmed: that means "play this", and these are best kept.
                yield from self.cues.quiet()
                pointing = point_at(self.cues, hands.targets()[place].rect)
                yield from during(self.cues.say(lines.EXPLAIN[card]), pointing)
                if any(isinstance(self.game.hand[one], int) for one in self.game.fitting):
                    yield from self.cues.say(games.KEEP_IT)
                self.person.lessons.add(Lesson(card))

    def _choose(self) -> Task[int]:
        """A card that would break the bank needlessly gets one second look."""
        game = self.game
        prompt: Speech = games.FIND_THE_FILLER if self._asked_the_gap else lines.TAP_A_CARD
        if not game.fitting and (self.person.is_child or game.must_swap):
            prompt = games.NOTHING_FITS[game.mode]
            yield from self.cues.quiet()
        first: list[Speech] = [prompt] if not self.table.voice.saying else []
        helped = self.person.is_counted_for and game.fitting
        looked_at: set[int] = set()
        while True:
            choosing = ask(self.cues, self.tabletop.hands.targets(), first, [prompt])
            place = yield from during(choosing, self._show_what_fits())
            if not helped or place in game.fitting or place in looked_at:
                return place
            looked_at.add(place)
            self.table.give_a_second_look(place)
            first = [games.SECOND_LOOK[game.mode]]

    def _show_what_fits(self) -> Script:
        """In Together, best of all is what fills the bank."""
        game = self.game
        if self.person.help is Help.SHOW_ME and game.fitting:
            yield from self.cues.lull(HESITATION)
            filling = [one for one in game.fitting if game.together and game.hand[one] == game.room]
            self.tabletop.hands.light(filling or game.fitting)
            self.cues.tell(games.FIND_THE_FILLER if filling else games.GLOWING_CARDS[game.mode])

    def _praise(self, played: Played, exact: bool) -> Script:
        """Filling or emptying the bank exactly is always noticed; now and then a pig cheers too."""
        seats = self.tabletop.seats
        pigs = [seat.portrait for seat in seats if seat.playing and isinstance(seat.who, Pig)]
        if exact:
            sparkle(self.cues, seats[played.seat].at, shape="heart")
            for portrait in (seats[played.seat].portrait, *pigs):
                portrait.cheer()
            self.cues.start(self.tabletop.tally.shows.just_right())
            if self.person.is_child:
                yield from self.cues.say(games.EXACTLY[self.game.mode])
        elif pigs and self.person.is_child and self.cues.rng.random() < CHEER_CHANCE:
            fan = self.cues.rng.choice(pigs)
            fan.cheer()
            yield from self.cues.say(lines.PIG_CHEERS[Pig(fan.who)])
