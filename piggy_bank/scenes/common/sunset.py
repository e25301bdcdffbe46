"""The sun goes down, and the host comes to say goodbye. It happens once in a visit."""

from piggy_bank.scenes.common.screen import Screen
from piggy_bank.speech import farm
from piggy_bank.stage.motion import tween
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, together
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.characters.figure import Figure
from piggy_bank.widgets.characters.portrait import HOST
from piggy_bank.widgets.farm.dusk import SLEEPY_SUN

SINKS, STROLLS = 58, 150


class SettingSun(Sprite):
    def __init__(self, screen: Screen, low: Point) -> None:
        self._screen, self._daylight, self._low = screen, screen.context.daylight, low
        super().__init__(SLEEPY_SUN, (low[0], low[1] - SINKS * (not self._daylight.said_goodbye)))

    def say_goodbye(self, host_at: Point, host_size: float) -> Script:
        if self._daylight.said_goodbye:
            return
        cues = self._screen.cues
        host = Figure(cues, HOST, (host_at[0] - STROLLS, host_at[1]), host_size)
        self._screen.content.add(host).alpha = 0
        cues.sound("owl")
        yield from together(
            cues.say(farm.SUNSET),
            tween(self, 3, y=self._low[1]),
            tween(host, 0.3, alpha=1),
            host.striding(tween(host, 1.2, x=host_at[0])),
        )
        self._daylight.said_goodbye = True
        yield from together(cues.say(farm.GOODBYE), host.wave(5))
        host.pose("waving")
