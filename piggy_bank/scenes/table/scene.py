"""The table: a round, from the deal to the card that breaks the bank."""

from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.game import Phase, deal, play
from piggy_bank.scenes.common.table_screen import TableScreen
from piggy_bank.scenes.table.person_turn import PersonTurn
from piggy_bank.speech import lines
from piggy_bank.stage.timeline import Script, together, until
from piggy_bank.widgets.characters.portrait import Mood

THINKING_SECONDS = {Pig.GENTLE: 0.2, Pig.STEADY: 0.3, Pig.CLEVER: 0.35}
PIG_TURN_SECONDS = 3.75
"""At most, so that three pigs never keep a child waiting for twelve seconds."""
FLIGHT_SECONDS = 0.6


class TableScene(TableScreen):
    name = "table"

    def script(self) -> Script:
        yield from until(lambda: not self.context.saving or self.context.saving.is_set())
        if self.game.phase is Phase.DEAL and not self.only_pigs_left:
            yield from self._greet()
            yield from self.commit(*deal(self.game))
            yield from self.tabletop.deal(self.game)
        elif self.game.phase is Phase.PLAY and not self.only_pigs_left:
            yield from self._recap()
        while self.game.phase is Phase.PLAY and not self.only_pigs_left:
            who = self.match.table.seats[self.game.turn]
            self.context.trace.write("turn", seat=self.game.turn)
            self.tabletop.show_turn(self.game.turn)
            if isinstance(who, Pig):
                yield from self._pig_turn(who)
            else:
                yield from PersonTurn(self, self.family.people[who]).take()
        self.go.round_end()

    def _recap(self) -> Script:
        """A game that is carried on says where it stands."""
        game = self.game
        total = lines.new_total(game.pile[-1], game.last_sum)
        latest = total if game.pile != (game.total,) else lines.start_with(game.total)
        return self.cues.say(lines.bank_holds(game.bank), latest, vital=True)

    def _greet(self) -> Script:
        """Before the first deal, a pig says hello."""
        pig = self.match.table.strongest_pig
        if pig and min(self.game.coins) == self.game.starting_coins:
            portrait = self.tabletop.seats[self.match.table.seats.index(pig)].portrait
            portrait.cheer()
            yield from self.cues.say(lines.PIG_HELLO[pig])
            portrait.feel(Mood.CONTENT)

    def _pig_turn(self, pig: Pig) -> Script:
        seat, before = self.tabletop.seats[self.game.turn], self.game
        place = yield from self.ponder(pig)
        game, played = play(before, place)
        sum_ = before.sum_of(played.card)
        # Saying whose turn it is gives way to a long sum; the sun behind the pig still shows it.
        speeches = lines.TURN[pig], lines.new_total(played.card, sum_)
        talk = sum(map(self.context.soundtrack.language.seconds, speeches))
        if talk + FLIGHT_SECONDS <= PIG_TURN_SECONDS or len(self.match.table.seats) == 2:
            self.cues.tell(lines.TURN[pig])
        yield from seat.think(THINKING_SECONDS[pig])
        yield from self.commit(game, played)
        self.tabletop.tally.pose(played.card, sum_)
        yield from together(self.tabletop.lay_down(played.seat, place), self.cues.quiet())
        yield from self.tabletop.add_up(sum_, played, place, aloud=False)
