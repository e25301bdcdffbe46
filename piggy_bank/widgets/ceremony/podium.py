"""A stand for each player, on which their gold is counted out."""

from collections.abc import Sequence

from piggy_bank.speech import lines
from piggy_bank.stage.layout import grid
from piggy_bank.stage.motion import appear, fly, squash
from piggy_bank.stage.pictures import Picture, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.figure import Figure
from piggy_bank.widgets.characters.portrait import Mood
from piggy_bank.widgets.controls.button import tile
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.effects.sparkles import RAYS

STAND, GOLD, NO_GOLD = tile(272, 136), Svg("coins/gold", 0.8), Svg("coins/gold-gone", 0.76)
TROPHY, HALO = Svg("effects/trophy", 0.72), Svg("effects/halo", 1.1)


class Podium(Sprite):
    def __init__(self, cues: Cues, most_gold: int, y: float, players: Sequence[Figure]) -> None:
        """The stands are at the height `y`, under the `players`."""
        super().__init__()
        self.cues, self._players = cues, players
        self._slots = grid(most_gold, min(4, most_gold), (42, 46), (42, -4))
        self._empty = stack(STAND, *((NO_GOLD, *at) for at in self._slots))
        self._light = self.add(Sprite())
        self._stands = [self.add(Sprite(self._empty, (player.x, y))) for player in players]

    def show_gold(self, seat: int, gold: int) -> None:
        coins = ((GOLD, *at) for at in self._slots[:gold])
        numeral = Text(str(gold), 124, palette.PLUM)
        self._stands[seat].picture = stack(self._empty, (numeral, -88, -4), *coins)

    def count_gold(self, seat: int, gold: int) -> Script:
        owner, stand = self._players[seat], self._stands[seat]
        self._shine_on(owner, HALO)
        owner.portrait.nod()
        owner.portrait.feel(Mood.LOOKING_DOWN)
        self.show_gold(seat, 0)
        for count, slot in enumerate(self._slots[:gold], start=1):
            coin = self.cues.air.add(Sprite(GOLD, owner.at))
            yield from fly(coin, stand.to_stage(slot), 0.35, 60 * self.cues.lively)
            yield from self.cues.quiet()
            coin.remove()
            self.cues.sound(f"coin-{count - 1}")
            self.cues.flourish(squash(stand, 0.03))
            self.show_gold(seat, count)
            if count < gold:
                self.cues.tell(lines.number(count))
        yield from self.cues.say(lines.gold_coins(gold))
        owner.portrait.feel(Mood.CONTENT)

    def crown(self, seat: int) -> None:
        self._shine_on(self._players[seat], RAYS)
        self.cues.start(appear(self._light, 0.4))
        trophy = Sprite(TROPHY, self._stands[seat].to_stage((112, -116)))
        self.cues.start(appear(self.cues.air.add(trophy)))

    def _shine_on(self, player: Figure, light: Picture) -> None:
        self._light.picture = light
        self._light.x, self._light.y = player.face_at
