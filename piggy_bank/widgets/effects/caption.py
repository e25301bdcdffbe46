"""The words being said, in writing: light on a dark plate, which reads on any background."""

from piggy_bank.stage.pictures import Plate, Text
from piggy_bank.stage.sprite import Sprite
from piggy_bank.widgets import palette


class Caption(Sprite):
    text: str | None = None

    def show(self, text: str | None) -> None:
        if text != self.text:
            self.text, self.picture = text, None
            if text:
                self.picture = Plate(Text(text, 26, palette.WHITE, width=1180), palette.PLUM)
