"""The table: a round, from the deal to the card that ends it."""

from piggy_bank.family.seats import OpenQuestion
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.game import Phase
from piggy_bank.rules.moves import deal
from piggy_bank.scenes.common.table_screen import TableScreen
from piggy_bank.scenes.table.person_turn import PersonTurn
from piggy_bank.scenes.table.pig_turn import PigTurn
from piggy_bank.scenes.table.questions import gap_is_due, put_the_question
from piggy_bank.speech import games, lines
from piggy_bank.stage.timeline import Script, together, until
from piggy_bank.widgets.characters.portrait import Mood


class TableScene(TableScreen):
    name = "table"

    def script(self) -> Script:
        yield from until(lambda: not self.context.saving or self.context.saving.is_set())
        if self.match.question and not self.match.question.about_the_gap:
            yield from self._ask_again()
        elif self.game.phase is Phase.DEAL and not self.only_pigs_left:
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
                yield from PigTurn(self, who).take()
            else:
                yield from PersonTurn(self, self.family.people[who]).take()
            if gap_is_due(self):
                self.match.question = OpenQuestion(self.game.turn, about_the_gap=True)
                self.context.keep()
        self.go.round_end()

    def _recap(self) -> Script:
        """A game that is carried on says where it stands."""
        game, card, sum_ = self.game, self.game.last_card, self.game.last_sum
        yield from self.cues.say(lines.bank_holds(game.bank), vital=True)
        if card:
            first = card == game.total == sum_.change
            total = lines.start_with(game.total) if first else lines.new_total(card, sum_)
            yield from self.cues.say(total, vital=True)

    def _ask_again(self) -> Script:
        """The game was closed while it waited for a total."""
        sum_, tabletop = self.game.last_sum, self.tabletop
        yield from self.cues.say(lines.bank_holds(self.game.bank))
        yield from put_the_question(self)
        yield from tabletop.tally.add_up(sum_.size, sum_, tabletop.pile.top, aloud=False)

    def _greet(self) -> Script:
        """Before the first deal, a pig says hello, and the magpie shows off."""
        pig, hoards = self.match.table.strongest_pig, self.tabletop.hoards
        if pig and self.game.in_first_round:
            portrait = self.tabletop.seats[self.match.table.seats.index(pig)].portrait
            portrait.cheer()
            yield from self.cues.say(lines.PIG_HELLO[pig])
            portrait.feel(Mood.CONTENT)
        if hoards and self.game.in_first_round:
            yield from together(self.cues.say(games.MEET_THE_MAGPIE), hoards.magpie.dance())
