"""A player's place at the table: their face, their gold, and the sun that shows their turn."""

from piggy_bank.family.seats import Character
from piggy_bank.family.things import Outfit
from piggy_bank.stage.layout import MIDDLE, row
from piggy_bank.stage.motion import appear, fly, tween, vanish
from piggy_bank.stage.pictures import Panel, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, together, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.portrait import Mood, Portrait
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.effects.sparkles import sparkle

NEAR_LEFT, FAR_LEFT, FAR_RIGHT, NEAR_RIGHT = (146, 562), (212, 148), (1068, 148), (1134, 562)
PLACES = {
    2: (NEAR_LEFT, FAR_RIGHT),
    3: (NEAR_LEFT, FAR_LEFT, FAR_RIGHT),
    4: (NEAR_LEFT, FAR_LEFT, FAR_RIGHT, NEAR_RIGHT),
}
"""Clockwise, for each number of players."""
GOLD_ROW_WIDTH = 204
BEHIND_CARDS = 0.76
"""A near player's size while their cards are fanned in front of them."""
HALO, THOUGHT = Svg("effects/halo", 0.84), Svg("effects/thought", 0.8)
BUBBLE = Panel(136, 100, 32, palette.WHITE, palette.PLUM, shadow=True)
SPACE = Panel(19, 19, 9.5, palette.WHITE, palette.PLUM, 2.5)
BUBBLE_TAIL = Panel(24, 24, 12, palette.WHITE, palette.PLUM)


class Seat(Sprite):
    def __init__(
        self, cues: Cues, who: Character, wearing: Outfit, at: Point, gold: int, start: int
    ) -> None:
        super().__init__(at=at)
        self.cues, self.who = cues, who
        self.near = near = at in (NEAR_LEFT, NEAR_RIGHT)
        self.fan_at = at[0], at[1] + (84 if near else 112)
        self._posture: tuple[float, float] = BEHIND_CARDS, 0
        self._figure = self.add(Sprite(scale=BEHIND_CARDS if near else 1))
        self._halo = self._figure.add(Sprite(HALO, (0, 4)))
        self._halo.alpha = 0
        self.portrait = self._figure.add(Portrait(cues, who, (0, 0), 0.76, wearing))
        self._gold: list[Sprite] = []
        self._needs_gold = bool(start)
        if start:
            self._set_out_gold(gold, start)
        self.feel(Mood.CONTENT)

    @property
    def playing(self) -> bool:
        return bool(self._gold) or not self._needs_gold

    def feel(self, mood: Mood) -> None:
        """A player who is out of gold has a happy nap."""
        self.portrait.feel(mood if self.playing else Mood.ASLEEP)

    def make_room(self, for_cards: bool, seconds: float = 0.3) -> None:
        """A near player fills the space that their cards leave when those go to the front."""
        self._posture = (BEHIND_CARDS, 0) if for_cards else (0.94, 17)
        self.peep_over_the_row(False, seconds)

    def peep_over_the_row(self, peeping: bool, seconds: float = 0.25) -> None:
        """The row of numerals lies across the near seats."""
        if self.near:
            scale, y = (0.66, -22) if peeping else self._posture
            self.cues.start(tween(self._figure, seconds, scale=scale, y=y))

    def light(self, on: bool, seconds: float = 0.2) -> None:
        self.cues.start(tween(self._halo, seconds, alpha=on))

    def think(self, seconds: float, bubble: bool = True) -> Script:
        self.feel(Mood.THINKING)
        thought = self.cues.air.add(Sprite(THOUGHT if bubble else None, self.to_stage((96, -34))))
        yield from appear(thought)
        yield from wait(seconds)
        self.cues.start(vanish(thought))

    def remark(self, number: int, pieces: int, coins: bool = False) -> Script:
        """For as long as it is said: a numeral, over that many spaces or `coins`."""
        inward = 1 if self.x < MIDDLE else -1
        piece = Svg("coins/old", 0.44) if coins else SPACE
        picture = stack(
            (BUBBLE_TAIL, -inward * 78, -14),
            BUBBLE,
            (Text(str(number), 60, palette.PLUM), 0, -16),
            *((piece, *at) for at in row(pieces, 24, (0, 27))),
        )
        at = self.to_stage((inward * 186, -60 if self.near else 46))
        bubble = self.cues.air.add(Sprite(picture, at))
        yield from together(appear(bubble), self.cues.quiet(), wait(1))
        yield from vanish(bubble)

    def rejoice(self) -> Script:
        for _ in range(2):
            self.portrait.cheer()
            yield from wait(0.95)

    def pay(self, seconds: float = 1.5) -> Script:
        """A gold coin rises where all can see it, and flies off into the sky."""
        coin = self.cues.air.adopt(self._gold.pop())
        coin.picture, coin.scale = Svg("coins/gold", 1.7), 0.4
        inward = 1 if self.x < MIDDLE else -1
        shown = self.x + inward * 150, self.y + 10
        self.cues.sound("gold")
        yield from fly(coin, shown, seconds * 0.3, arc=50, scale=1)
        sparkle(self.cues, shown, 80)
        yield from wait(seconds * 0.25)
        yield from fly(coin, (shown[0] + inward * 90, -60), seconds * 0.45, scale=0.4, alpha=0)
        coin.remove()

    def _set_out_gold(self, gold: int, start: int) -> None:
        pitch = min(33, GOLD_ROW_WIDTH / start)
        places = row(start, pitch, (0, 137 if self.near else 173))
        tray = Panel(pitch * start + 10, pitch + 4, pitch / 2 + 2, palette.WOOD, palette.PLUM, 2)
        gone = ((Svg("coins/gold-gone", pitch / 58), x, 0) for x, _ in places)
        self.add(Sprite(stack(tray, *gone), (0, places[0][1])))
        self._gold = [self.add(Sprite(Svg("coins/gold", pitch / 52), at)) for at in places[:gold]]
