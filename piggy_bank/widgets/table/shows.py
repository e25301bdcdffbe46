"""What is made of a bank that is filled exactly, overfilled, or shaken for coins that it lacks."""

from itertools import cycle
from math import sin, tau

from piggy_bank.speech import lines
from piggy_bank.stage.motion import animate, appear, throb, tween, vanish
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, after, staggered, together, wait
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.effects.sparkles import confetti, sparkle
from piggy_bank.widgets.table.bank import Bank
from piggy_bank.widgets.table.sum_board import SumBoard

GLORY, MOTH = Svg("effects/rays", 1.7), Svg("effects/moth", 1.8)
RAINBOW = Svg("effects/rainbow")
RIPPLE_SECONDS = 0.6
FIREWORKS = (-300, -90), (300, -110), (-200, 130), (220, 120), (0, 0)


def overflow(bank: Bank, board: SumBoard, total: int) -> Script:
    """The reason is shown and said while the spare coins can be seen, and then the bank bursts."""
    board.show_too_many(total, bank.holds)
    yield from together(
        bank.cues.say(lines.more_than(total, bank.holds), vital=True), bank.strain()
    )
    yield from bank.burst()


class Shows(Sprite):
    """It stands behind the bank."""

    def __init__(self, cues: Cues, bank: Bank) -> None:
        super().__init__(at=bank.at)
        self.cues, self._bank = cues, bank

    def just_right(self) -> Script:
        """The short form: the bank jumps under a rainbow, and a ripple runs through its coins."""
        rainbow = self._fade_in(RAINBOW)
        self.cues.sound("twinkle")
        self._bank.rejoice()
        sparkle(self.cues, self.at, 290, "star")
        yield from together(self._ripple(), wait(1))
        yield from vanish(rainbow, 0.3)

    def filled(self) -> Script:
        """It shines as each coin rings, and then it dances under a rainbow and fireworks."""
        glory = self._fade_in(GLORY)
        self._bank.feel("laugh")
        fading = after(RIPPLE_SECONDS, vanish(glory, 0.25))
        yield from together(self._ripple(ringing=True), fading)
        rainbow = self._fade_in(RAINBOW)
        self.cues.sound("win")
        confetti(self.cues)
        self.cues.start(self._fireworks())
        yield from self._bank.dance()
        self.cues.start(after(1, vanish(rainbow, 0.4)))

    def moth(self) -> Script:
        """It comes out of the slot, looks about, and flutters away."""
        x, y = self.x, self.y - 130
        moth = self.cues.air.add(Sprite(MOTH, (x, y)))
        self.cues.sound("flutter")
        sparkle(self.cues, (x, y), 90, "puff")
        yield from appear(moth, 0.3)
        lively = self.cues.lively
        yield from animate(
            moth,
            2.2,
            x=lambda t: x + lively * (170 * sin(tau * t) - 420 * t**3),
            y=lambda t: y + lively * (150 * sin(tau * t / 2) + 14 * sin(5 * tau * t) - 150 * t**3),
            width=lambda t: 1 - lively * 0.4 * sin(5 * tau * t) ** 2,
            alpha=lambda t: min(1, 8 * (1 - t)),
        )
        moth.remove()

    def _fade_in(self, picture: Svg) -> Sprite:
        sprite = self.add(Sprite(picture))
        sprite.alpha = 0
        self.cues.start(tween(sprite, 0.25, alpha=1))
        return sprite

    def _ripple(self, ringing: bool = False) -> Script:
        def swell(index: int, coin: Sprite) -> Script:
            if ringing:
                self.cues.sound(f"coin-{index}")
            yield from throb(coin, 0.4 * self.cues.lively, 0.25)

        swells = [swell(index, coin) for index, coin in enumerate(self._bank.coins)]
        return staggered(RIPPLE_SECONDS / max(1, len(swells)), swells)

    def _fireworks(self) -> Script:
        for at, shape in zip(FIREWORKS, cycle(("star", "heart"))):
            sparkle(self.cues, self.to_stage(at), 140, shape)
            yield from wait(0.35)
