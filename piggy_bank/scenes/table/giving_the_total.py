"""I can add: the table's own activity, which has nothing to set out but its row of numerals."""

from piggy_bank.practice.at_the_table import TableTotal
from piggy_bank.scenes.common.teaching.activity import Activity
from piggy_bank.stage.layout import middle
from piggy_bank.stage.pictures import Panel
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, wait
from piggy_bank.widgets import palette
from piggy_bank.widgets.counting import numeral_row

LEDGE = Panel(1300, 150, 20, palette.WOOD, palette.PLUM)
"""The row lies over the near seats, so it has a ground of its own."""


class GivingTheTotal(Activity[TableTotal]):
    def set_out(self) -> Script:
        return wait(0)

    def open_answers(self) -> None:
        self.props.add(Sprite(LEDGE, middle(numeral_row.Y + 14)))
        super().open_answers()

    def conclude(self) -> Script:
        self.sum_board.show_sum(self.problem.sum, solved=True)
        return wait(0)
