"""The hen house's frame of ten."""

from piggy_bank.stage.layout import box
from piggy_bank.stage.motion import squash
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.widgets.counting.frame import Frame
from piggy_bank.widgets.cues import Cues

AT, CUP_PITCH = (590, 456), 104
EGG, EGG_SIDE = Svg("places/hen-house/egg"), 88
TRAY, OPEN, SHUT = (
    Svg(f"places/hen-house/egg-box{part}") for part in ("", "-lid-open", "-lid-shut")
)


class EggBox(Sprite):
    def __init__(self, cues: Cues) -> None:
        super().__init__(at=AT)
        self.cues, self.rect = cues, box(AT, 540, 260)
        self._open_lid = self.add(Sprite(OPEN, (0, -172)))
        self.cups = self.add(Frame(cues, (0, 0), (CUP_PITCH, CUP_PITCH), TRAY))
        self._shut_lid = self.add(Sprite(SHUT))
        self._shut_lid.alpha = 0

    def set_lid(self, shut: bool) -> None:
        """Shut eggs are not drawn at all, so that no fading can show them."""
        self._open_lid.alpha, self._shut_lid.alpha = not shut, shut
        for egg in self.cups.things:
            egg.alpha = not shut
        self.cues.sound("lid")
        self.cues.flourish(squash(self, 0.04))
