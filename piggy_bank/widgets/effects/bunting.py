"""Flags along the top of the window, for a celebration."""

from math import ceil

from pygame import FRect

from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.viewport import WIDTH

FLAGS = Svg("effects/bunting")


class Bunting(Sprite):
    def fit(self, visible: FRect) -> None:
        self.x, self.y = visible.centerx, visible.top + 46
        self.clear()
        each_side = ceil((visible.w / WIDTH - 1) / 2)
        for string in range(-each_side, each_side + 1):
            self.add(Sprite(FLAGS, (string * WIDTH, 0)))
