"""A wrong answer, tried out: things go into the room that it gives, and leave a gap or spill."""

from collections.abc import Sequence
from math import ceil

from piggy_bank.practice.problem import Trial
from piggy_bank.speech import teaching
from piggy_bank.speech.line import Line
from piggy_bank.stage.motion import swing, throb, vanish
from piggy_bank.stage.pictures import Panel
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, staggered, together, wait
from piggy_bank.widgets import palette
from piggy_bank.widgets.counting.slate import Slate
from piggy_bank.widgets.cues import Cues

LINGER = 2
"""Seconds to look at the outcome, once it has been named."""


class TrialSlate(Slate):
    def __init__(self, cues: Cues, trial: Trial, unit: int) -> None:
        self._trial, self._unit, self._slots = trial, unit, trial.room // unit
        self._first_spilt = ceil(self._slots / 5) * 5
        spilt = max(0, trial.things // unit - self._slots)
        super().__init__(cues, self._slots, max(1, ceil((self._first_spilt + spilt) / 5)), lines=1)
        self.write(str(trial.room))

    def act_out(self, opening: Line, things: Sequence[Sprite], side: float) -> Script:
        """`things` are copies that may be used up, each about `side` across."""
        yield from together(self.arrive(), self.cues.say(opening, vital=True))
        fitting, spilt = things[: self._slots], things[self._slots :]
        places = [*enumerate(fitting), *enumerate(spilt, start=self._first_spilt)]
        scale = (self.pitch - 6) / side
        gap = min(0.25, 1.5 / max(1, len(places)))
        yield from staggered(gap, [self._drop(one, index, scale) for index, one in places])
        for one in spilt:
            self.cues.start(swing(one, 2, swings=10, angle=16))
        ring = Panel(self.pitch - 8, self.pitch - 8, self.pitch / 2 - 4, "none", palette.ORANGE, 6)
        for index in range(len(fitting), self._slots):
            self.cues.start(throb(self.add(Sprite(ring, self.place(index))), 0.25, 1))
        yield from self.cues.say(teaching.outcome(self._trial, self._unit), vital=True)
        yield from wait(LINGER)
        yield from vanish(self)

    def _drop(self, thing: Sprite, index: int, scale: float) -> Script:
        yield from self.bring(thing, index, scale=scale)
        self.cues.sound(f"coin-{index % 20}" if index < self._slots else "spill")
