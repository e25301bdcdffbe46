"""The words being said, in writing."""

from piggy_bank.stage.pictures import Plate, Text
from piggy_bank.stage.sprite import Sprite
from piggy_bank.widgets import palette


class Caption(Sprite):
    text: str | None = None

    def show(self, text: str | None) -> None:
        if text != self.text:
            self.text = text
            self.picture = written(text, 26) if text else None


def written(text: str, size: float, lines: int = 1) -> Plate:
    """Light words on a dark plate, which read on any background."""
    return Plate(Text(text, size, palette.WHITE, width=1180, lines=lines), palette.PLUM)
