"""A number said as its numeral shows on the thing that is counted."""

from piggy_bank.speech import lines
from piggy_bank.stage.motion import appear, vanish
from piggy_bank.stage.pictures import Panel, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import in_turn, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.cues import Cues

BADGE = Panel(66, 66, 33, palette.PALE_GOLD, palette.PLUM, shadow=True)


class Caller:
    def __init__(self, cues: Cues) -> None:
        self.cues, self._badge = cues, Sprite()

    def call(self, number: int, place: Point) -> None:
        self._badge.alpha = 0  # so that it hides no other
        numeral = Text(str(number), 54, palette.PLUM, width=54)
        self._badge = badge = self.cues.air.add(Sprite(stack(BADGE, numeral), place))
        self.cues.tell(lines.number(number))
        self.cues.start(in_turn(appear(badge, 0.15), wait(0.7), vanish(badge)))
