"""The bell that hands in a built answer."""

from piggy_bank.stage.layout import box
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.timeline import Script, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.controls.button import Button
from piggy_bank.widgets.cues import Cues

STILL, RUNG = Svg("practice/bell"), Svg("practice/bell-rung")


class Bell(Button):
    hand_from = "above"

    def __init__(self, cues: Cues, at: Point = (1130, 642)) -> None:
        super().__init__(cues, "done", STILL, box(at, 160, 140))

    def press(self) -> None:
        self.cues.sound("bell")
        self.cues.start(self._ring())

    def _ring(self) -> Script:
        self.sprite.picture = RUNG
        yield from wait(0.5)
        self.sprite.picture = STILL
