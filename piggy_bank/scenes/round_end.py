"""The end of a round: the bank bursts, a gold coin is paid, and perhaps the game is decided."""

from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.game import Phase, deal, finish, pay, play
from piggy_bank.scenes.common.context import Result
from piggy_bank.scenes.common.match import BoardScreen
from piggy_bank.speech import lines
from piggy_bank.stage.timeline import Script, together, until, wait
from piggy_bank.widgets import cards

QUICK_TURN_SECONDS = 0.12


class RoundEnd(BoardScreen):
    name = "round_end"

    def script(self) -> Script:
        if self.game.phase is Phase.PAY:
            yield from self.break_the_bank()
            game, broke = pay(self.game)
            yield from self.commit(game, broke)
            yield from together(self.pay_up(broke.seat), self.board.gather())
            self.board.tally.board.show_total(0)
            yield from together(self.cues.quiet(), wait(0.5))
        if self.game.tied and self.game.phase is not Phase.FINISH:
            yield from together(self.board.show_tie(self.game), self.cues.say(lines.TIE))
            if self.only_pigs_left:
                self.cues.tell(lines.PIGS_SETTLE_IT)
                yield from self._let_the_pigs_settle_it()
        if self.game.phase is Phase.FINISH:
            yield from self._finish()
        else:
            self.go.table(wipe=False)

    def _let_the_pigs_settle_it(self) -> Script:
        """By the same rules, but in a few seconds."""
        tally = self.board.tally
        while (phase := self.game.phase) is not Phase.FINISH:
            turn = self.game.turn
            if phase is Phase.DEAL:
                yield from self.commit(*deal(self.game))
                self.board.bank_card.picture = cards.bank_face(self.game.bank)
            elif phase is Phase.PLAY:
                place = yield from self.ponder(Pig(self.match.table.seats[turn]))
                yield from self.commit(*play(self.game, place))
            else:
                yield from tally.bank.burst()
                yield from self.commit(*pay(self.game))
                yield from together(self.board.seats[turn].pay(0.8), tally.bank.mend())
                continue
            tally.bank.show(self.game.bank, self.game.total, self.game.unit)
            tally.board.show_total(self.game.total)
            self.cues.sound("card-place")
            yield from wait(QUICK_TURN_SECONDS)
        yield from self.cues.quiet()

    def _finish(self) -> Script:
        """One save ends the game and gives every child their prize, so a crash loses neither."""
        save, table = self.save, self.match.table
        self.match.game, won = finish(self.game)
        people = save.people_at(table)
        result = Result(
            self.match,
            won.seat,
            worn={person.animal: person.wearing for person in people},
            prizes={person.animal: person.earn_prize() for person in people if person.is_child},
            challenger=save.record_result(table, won.seat),
        )
        save.match, save.table = None, table
        yield from until(self.context.keep(won).is_set)
        self.go.winner(result)
