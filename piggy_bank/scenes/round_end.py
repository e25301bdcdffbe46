"""The end of a round: the bank bursts, a gold coin is paid, and perhaps the game is decided."""

from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.game import Phase, deal, finish, pay, play
from piggy_bank.scenes.common.context import Result
from piggy_bank.scenes.common.table_screen import TableScreen
from piggy_bank.speech import lines
from piggy_bank.stage.timeline import Script, after, during, together, until, wait
from piggy_bank.widgets.table import cards

GLIMPSE_SECONDS = 0.35


class RoundEnd(TableScreen):
    name = "round_end"

    def script(self) -> Script:
        if self.game.phase is Phase.PAY:
            yield from self.break_the_bank()
            game, broke = pay(self.game)
            yield from self.commit(game, broke)
            yield from together(self.pay_up(broke.seat), after(1, self.tabletop.gather()))
            self.tabletop.seats[broke.seat].light(False)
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
        """By the same rules, but in a few seconds, so only glimpses are shown and no total said."""
        yield from during(self._play_out(), self._glimpse())
        yield from together(self.cues.quiet(), wait(1))

    def _play_out(self) -> Script:
        while (phase := self.game.phase) is not Phase.FINISH:
            turn = self.game.turn
            if phase is Phase.DEAL:
                yield from self.commit(*deal(self.game))
            elif phase is Phase.PLAY:
                place = yield from self.ponder(Pig(self.match.table.seats[turn]))
                yield from self.commit(*play(self.game, place))
            else:
                self._show_position()
                yield from self.commit(*pay(self.game))
                self.cues.start(self.tabletop.seats[turn].pay(1))
                yield from wait(GLIMPSE_SECONDS)

    def _glimpse(self) -> Script:
        while True:
            yield from wait(GLIMPSE_SECONDS)
            if self.game.phase is Phase.PLAY:
                self._show_position()

    def _show_position(self) -> None:
        game = self.game
        self.cues.sound("card-place")
        self.tabletop.bank_card.picture = cards.bank_face(game.bank)
        self.tabletop.tally.bank.show(game.bank, game.total, game.unit)
        self.tabletop.tally.sum_board.show_total(game.total)
        self.tabletop.show_turn(game.turn)

    def _finish(self) -> Script:
        """One save ends the game and gives every child their coins, so a crash loses neither."""
        family, table = self.family, self.match.table
        self.match.game, won = finish(self.game)
        family.reward(table)
        result = Result(self.match, won.seat, family.record_result(table, won.seat))
        family.match = None
        family.reseat(table.seats)
        yield from until(self.context.keep(won).is_set)
        self.go.winner(result)
