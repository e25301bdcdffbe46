"""Waiting for a tap within a problem: freely, with the way lit, or as a demonstration."""

from collections.abc import Callable, Mapping, Sequence

from piggy_bank.scenes.common.screen import Screen
from piggy_bank.speech.line import Speech
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, Task, during
from piggy_bank.widgets.controls.button import Tappable, halo
from piggy_bank.widgets.controls.prompts import point_to, remind

Asides = Mapping[Tappable, Callable[[], Script]]


class Taps:
    def __init__(self, screen: Screen, props: Sprite) -> None:
        self._screen, self._cues, self._props = screen, screen.cues, props
        self.guided = self.demonstrating = False
        self.standing: dict[Tappable, Callable[[], Script]] = {}
        """Asides that are offered with every choice."""
        self.reminder: Sequence[Speech] = ()
        self.last: Tappable | None = None
        self._pointed_at: set[str] = set()

    def choose(self, choices: Sequence[Tappable], asides: Asides | None = None) -> Task[Tappable]:
        """At least one of `choices` is right."""
        way = next(choice for choice in choices if choice.right)
        if self.demonstrating:
            yield from point_to(self._cues, way, seconds=0.9 if way.number is not None else 0.35)
            way.press()
            self.last = way
        elif self.guided:
            self.last = yield from self._follow_the_light(way)
        else:
            self.last = yield from self._choose_freely(choices, asides or {})
        return self.last

    def _choose_freely(self, choices: Sequence[Tappable], asides: Asides) -> Task[Tappable]:
        while True:
            others = {**asides, **self.standing}
            offered = [*choices, *others]
            choosing = self._screen.targets.choose(offered)
            tapped = offered[(yield from during(choosing, self._coax(choices)))]
            if tapped not in others:
                return tapped
            yield from others[tapped]()

    def _follow_the_light(self, way: Tappable) -> Task[Tappable]:
        light = self._props.add(Sprite(halo(*way.rect.size), way.rect.center))
        yield from during(self._screen.targets.choose([way]), self._coax([way]))
        light.remove()
        return way

    def _coax(self, choices: Sequence[Tappable]) -> Script:
        """A hand shows a lone thing to tap, once. Among several it would seem to pick one."""
        if len(choices) == 1 and choices[0].name not in self._pointed_at:
            self._pointed_at.add(choices[0].name)
            yield from point_to(self._cues, choices[0])
        yield from remind(self._cues, choices, self.reminder)
