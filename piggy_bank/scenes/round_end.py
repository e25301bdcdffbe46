"""The end of a round: the bank has its show, a gold coin moves, and perhaps the game is decided."""

from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.game import Phase
from piggy_bank.rules.moves import deal, finish, pay, play
from piggy_bank.scenes.common.context import Result
from piggy_bank.scenes.common.round_ending import RoundEnding
from piggy_bank.scenes.common.table_screen import TableScreen
from piggy_bank.speech import lines
from piggy_bank.stage.timeline import Script, after, together, until, wait
from piggy_bank.widgets.characters.portrait import Mood

FLICK_SECONDS = 0.26
"""A card's flight, when the pigs play among themselves."""


class RoundEnd(TableScreen):
    name = "round_end"

    def script(self) -> Script:
        if self.game.phase is Phase.PAY:
            ending = RoundEnding(self.tabletop, self.game)
            yield from ending.show()
            game, settled = pay(self.game)
            yield from self.commit(game, settled)
            gathering = after(1.5 if game.together else 1, self.tabletop.gather(game))
            yield from together(ending.hand_out_the_gold(settled), gathering)
            for seat in self.tabletop.seats:
                seat.light(False)
            yield from together(self.cues.quiet(), wait(0.5))
        if self.game.tied and self.game.phase is not Phase.FINISH:
            yield from together(self.tabletop.show_tie(self.game), self.cues.say(lines.TIE))
            if self.only_pigs_left:
                self.cues.tell(lines.PIGS_SETTLE_IT)
                yield from self._let_the_pigs_settle_it()
        if self.game.phase is Phase.FINISH:
            yield from self._finish()
        else:
            self.go.table(wipe=False)

    def _let_the_pigs_settle_it(self) -> Script:
        """By the same rules and with the cards in sight, but quickly, and with no total said."""
        tabletop = self.tabletop
        while self.game.phase is not Phase.FINISH:
            yield from self.commit(*deal(self.game))
            tabletop.lay_out(self.game)
            yield from tabletop.hands.deal(self.game.hands, seconds=0.2)
            while self.game.phase is Phase.PLAY:
                yield from self._flick_a_card()
            breaker = tabletop.seats[self.game.turn]
            breaker.feel(Mood.SURPRISED)
            self.cues.sound("pop")
            yield from self.commit(*pay(self.game))
            yield from together(breaker.pay(1), after(0.6, tabletop.gather(self.game, 0.15)))
            tabletop.tally.bank.show(0, 0, self.game.unit)
            tabletop.start_from_nothing()
        yield from together(self.cues.quiet(), wait(0.5))

    def _flick_a_card(self) -> Script:
        before, tabletop = self.game, self.tabletop
        tabletop.show_turn(before.turn)
        place = yield from self.ponder(Pig(self.match.table.seats[before.turn]))
        game, played = play(before, place)
        yield from self.commit(game, played)
        card = tabletop.hands.take(played.seat, place)
        self.cues.start(tabletop.refill(played, place, FLICK_SECONDS))
        yield from tabletop.pile.receive(card, played.card, game.last_sum, FLICK_SECONDS)
        tabletop.show_total(game)

    def _finish(self) -> Script:
        """One save ends the game and gives every child their coins, so a crash loses neither."""
        family, table = self.family, self.match.table
        self.match.game, won = finish(self.game)
        family.reward(table)
        challenger = family.record_result(table, won.seat) if isinstance(won.seat, int) else None
        result = Result(self.match, won.seat, challenger)
        family.match = None
        family.reseat(table.seats)
        yield from until(self.context.keep(won).is_set)
        self.go.winner(result)
