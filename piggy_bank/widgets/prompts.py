"""Say it and show it: asking for a tap, twice reminding, and then waiting quietly."""

from collections.abc import Sequence

from pygame import FRect

from piggy_bank.stage.motion import fly, swing, tween
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, Task, during, staggered, together
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.button import Tappable
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.soundtrack import Speech

PATIENCE = 7.5
REMINDERS = 2
POINTER = Svg("effects/pointer", 0.85)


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
        if targets and (point or reminder):
            yield from point_at(cues, [_lower_right(target.rect) for target in targets])


def point_at(cues: Cues, places: Sequence[Point]) -> Script:
    """A hand taps the air at the first place, and glides on to the last."""
    first, last = ((x + 36, y + 30) for x, y in (places[0], places[-1]))
    hand = cues.air.add(Sprite(at=first))
    glove = hand.add(Sprite(POINTER))
    hand.alpha, glove.angle = 0, -50
    try:
        yield from tween(hand, 0.2, alpha=1)
        taps = swing(glove, 2, swings=6, x=-16 * cues.lively, y=-14 * cues.lively)
        yield from together(taps, fly(hand, last, 2))
        yield from tween(hand, 0.2, alpha=0)
    finally:
        hand.remove()


def _lower_right(rect: FRect) -> Point:
    """Where a fingertip hides no numeral."""
    return rect.centerx + rect.w * 0.16, rect.centery + rect.h * 0.26
