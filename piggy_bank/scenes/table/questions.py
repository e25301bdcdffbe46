"""I can add: the table's own activities, which have nothing to set out but a row of numerals.

A question is saved with the game from the moment that it is due until it is rightly answered.
"""

from typing import Any

from piggy_bank.family.people import Animal, Help
from piggy_bank.practice.at_the_table import TableGap, TableTotal, table_gap, table_total
from piggy_bank.rules.cards import DECKS
from piggy_bank.rules.game import Phase
from piggy_bank.rules.sums import Sum
from piggy_bank.scenes.common.table_screen import TableScreen
from piggy_bank.scenes.common.teaching.activity import Activity, P
from piggy_bank.scenes.common.teaching.asking import Asking
from piggy_bank.scenes.common.teaching.in_the_bank import try_to_fill
from piggy_bank.stage.layout import middle
from piggy_bank.stage.pictures import Panel
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, after, together
from piggy_bank.widgets import palette
from piggy_bank.widgets.counting import numeral_row

HINT_AT = 1222, 164
LEDGE = Panel(1300, 150, 20, palette.WOOD, palette.PLUM)
"""The row lies over the near seats, so it has a ground of its own."""


class AtTheTable(Activity[P]):
    def __init__(self, table: TableScreen, problem: P) -> None:
        super().__init__(table, table.tabletop.tally.sum_board, problem)
        self.table, self.tabletop = table, table.tabletop

    def set_out(self) -> Script:
        return self.tabletop.make_room_for_numerals(True)

    def open_answers(self) -> None:
        self.props.add(Sprite(LEDGE, middle(numeral_row.Y + 14)))
        super().open_answers()

    def give_the_cards_back(self) -> Script:
        return after(0.7, self.clear_away(), self.tabletop.make_room_for_numerals(False))


class GivingTheTotal(AtTheTable[TableTotal]):
    """As at a real table, the child gives the total before the coins move."""

    def conclude(self) -> Script:
        self.sum_board.show_sum(self.problem.sum, solved=True)
        self.cues.start(self.give_the_cards_back())
        yield from ()


class FindingTheGap(AtTheTable[TableGap]):
    """In Together: how many more will fill it?"""

    def set_out(self) -> Script:
        self.tabletop.tally.bank.tarnish()
        self.sum_board.show_missing(self.problem.sum, solved=False)
        return super().set_out()

    def try_out(self, given: int) -> Script:
        assert self.taps.last
        return try_to_fill(
            self.tabletop.tally.bank, self.problem, given, self.taps.last.rect.center
        )

    def conclude(self) -> Script:
        """The coins are only pictured: the child has still to play their card."""
        self.sum_board.show_missing(self.problem.sum, solved=True)
        self.tabletop.tally.bank.preview(self.problem.answer)
        yield from together(self.say_conclusion(), self.give_the_cards_back())
        self.tabletop.tally.bank.preview(0)
        self.sum_board.show_total(self.problem.sum.before)


def gap_is_due(table: TableScreen) -> bool:
    """At every other bank of Together, when a child who can add holds the card that fills it."""
    game = table.game
    who = table.match.table.seats[game.turn]
    return (
        game.together
        and game.phase is Phase.PLAY
        and game.room in game.hand
        and sum(game.score.values()) % 2 == 0
        and isinstance(who, Animal)
        and table.family.people[who].help is Help.I_CAN_ADD
    )


def put_the_question(table: TableScreen) -> Script:
    """The one that is open, until it is rightly answered."""
    game, question = table.game, table.match.question
    assert question
    activity: AtTheTable[Any]
    if question.about_the_gap:
        gap = Sum.between(game.total, game.bank)
        activity = FindingTheGap(table, table_gap(gap, DECKS[game.deck]))
    else:
        activity = GivingTheTotal(table, table_total(game.last_sum, DECKS[game.deck]))

    def note_the_try() -> None:
        question.tried = True

    child = table.family.people[Animal(table.match.table.seats[question.seat])]
    yield from activity.set_out()
    yield from Asking(activity, child, HINT_AT, question.tried, note_the_try).until_right()
    table.match.question = None
    table.context.keep()
    table.tabletop.seats[question.seat].portrait.cheer()
    yield from activity.conclude()
