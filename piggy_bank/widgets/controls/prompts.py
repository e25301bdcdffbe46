"""Say it and show it: asking for a tap, twice reminding, and then waiting quietly."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from piggy_bank.sound.soundtrack import Speech
from piggy_bank.stage.motion import fly, swing, tween
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, Task, during, staggered, together
from piggy_bank.widgets.controls.button import Tappable
from piggy_bank.widgets.cues import Cues

PATIENCE = 7.5
REMINDERS = 2
LOW = 560
"""Below this there is no room for a hand, so it points from above."""
POINTER = Svg("effects/pointer", 0.85)
FINGER = 46
"""From the middle of the hand to its fingertip."""


def ask(
    cues: Cues,
    choices: Sequence[Tappable],
    first: Sequence[Speech],
    again: Sequence[Speech],
    point: bool = False,
) -> Task[int]:
    """Wait for a tap on one of `choices`, and give its index."""
    return during(cues.scene.targets.choose(choices), coax(cues, choices, first, again, point))


def coax(
    cues: Cues,
    targets: Sequence[Tappable],
    first: Sequence[Speech],
    again: Sequence[Speech],
    point: bool = False,
) -> Script:
    """A hand points with each reminder, and with the first asking too if `point`."""
    for reminder in range(REMINDERS + 1):
        if reminder:
            yield from cues.lull(PATIENCE)
        if speeches := again if reminder else first:
            cues.tell(*speeches)
        # On the scene's own timeline, so that an early tap leaves nothing half grown.
        cues.start(staggered(0.09, [target.beckon() for target in targets]))
        if point or reminder:
            yield from point_at(cues, [target.rect for target in targets])


def point_at(cues: Cues, things: Sequence[FRect]) -> Script:
    """A hand taps the air by the first thing, hiding no numeral, and glides on to the last."""
    angle = 200 if things[0].centery > LOW else -40
    forward = Vector2(0, -1).rotate(angle)
    first, last = (
        rect.center - forward.elementwise() * Vector2(rect.w * 0.3 + FINGER, rect.h * 0.42 + FINGER)
        for rect in (things[0], things[-1])
    )
    hand = cues.air.add(Sprite(at=(first.x, first.y)))
    glove = hand.add(Sprite(POINTER))
    hand.alpha, glove.angle = 0, angle
    try:
        yield from tween(hand, 0.2, alpha=1)
        jab = forward * 20 * cues.lively
        yield from together(
            swing(glove, 2, swings=6, x=jab.x, y=jab.y), fly(hand, (last.x, last.y), 2)
        )
        yield from tween(hand, 0.2, alpha=0)
    finally:
        hand.remove()
