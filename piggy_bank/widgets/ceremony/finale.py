"""How Together ends: the team on one stand with its gold, and the magpie beside Play again."""

from collections.abc import Mapping, Sequence

from piggy_bank.rules.modes import GOLD_TO_WIN, Side
from piggy_bank.speech import games, lines
from piggy_bank.stage.layout import middle, row
from piggy_bank.stage.motion import appear
from piggy_bank.stage.pictures import Svg, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, in_turn, together
from piggy_bank.widgets.ceremony.podium import HALO
from piggy_bank.widgets.characters.figure import Figure
from piggy_bank.widgets.characters.magpie import Magpie
from piggy_bank.widgets.controls.button import tile
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.table import hoards

STAND_HEIGHT, STAND_MARGIN, PITCH = 136, 272, 96
GOLD, NO_GOLD = Svg("coins/gold", 1.6), Svg("coins/gold-gone", 1.45)
TROPHY = Svg("effects/trophy", 0.9)
MAGPIE_AT, NEST_AT = middle(636, 170), middle(684, 350)


class Finale(Sprite):
    def __init__(
        self, cues: Cues, score: Mapping[Side, int], y: float, players: Sequence[Figure]
    ) -> None:
        """The stand is at the height `y`, and wide enough for the `players`."""
        super().__init__()
        self.cues, self._gold = cues, score[Side.TEAM]
        self._places = row(GOLD_TO_WIN[Side.TEAM], PITCH, middle(y - 4))
        left, right = players[len(players) // 2 - 1 :][:2]
        self._trophy_at = (left.x + right.x) / 2, y - STAND_HEIGHT
        self._lights = [self.add(Sprite(at=player.face_at)) for player in players]
        width = players[-1].x - players[0].x + STAND_MARGIN
        self.add(Sprite(tile(width, STAND_HEIGHT), middle(y)))
        for at in self._places:
            self.add(Sprite(NO_GOLD, at))
        slots = enumerate(row(GOLD_TO_WIN[Side.MAGPIE], hoards.PITCH))
        loot = ((hoards.GOLD if n < score[Side.MAGPIE] else hoards.NO_GOLD, *at) for n, at in slots)
        self.add(Sprite(stack(hoards.NEST, *loot), NEST_AT))
        self._magpie = self.add(Magpie(cues, MAGPIE_AT, 0.74))

    def show_the_teams_gold(self) -> None:
        for at in self._places[: self._gold]:
            self.add(Sprite(GOLD, at))

    def count_the_teams_gold(self) -> Script:
        yield from self.cues.say(lines.COUNT_THE_GOLD)
        for count, at in enumerate(self._places, start=1):
            self.cues.sound(f"coin-{count - 1}")
            said = lines.number(count) if count < self._gold else lines.gold_coins(count)
            yield from together(appear(self.add(Sprite(GOLD, at))), self.cues.say(said))

    def crown_the_team(self) -> None:
        for light in self._lights:
            light.picture = HALO
            self.cues.start(appear(light, 0.4))
        self.cues.start(appear(self.add(Sprite(TROPHY, self._trophy_at))))
        self.cues.start(self._magpie.gape())

    def joke(self) -> Script:
        """The magpie has won, and much good it does it."""
        antics = in_turn(self._magpie.dance(hops=3), self._magpie.try_to_fly())
        return together(self.cues.say(games.WINS[Side.MAGPIE]), antics)

    def skip_to_the_end(self, winner: Side) -> None:
        self.show_the_teams_gold()
        if winner is Side.TEAM:
            self.crown_the_team()
        else:
            self._magpie.pose("flopped")
