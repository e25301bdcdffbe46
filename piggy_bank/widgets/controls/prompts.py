"""Say it and show it: asking for a tap, twice reminding, and then waiting quietly."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from piggy_bank.speech.line import Speech
from piggy_bank.stage.layout import MIDDLE
from piggy_bank.stage.motion import swing, tween
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, Task, after, during, staggered
from piggy_bank.widgets.controls.button import Approach, Tappable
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
    """With `point`, a hand shows the one thing to tap from the start."""
    yield from _prompt(cues, targets, first, point)
    yield from remind(cues, targets, again)


def remind(cues: Cues, targets: Sequence[Tappable], speeches: Sequence[Speech]) -> Script:
    for _ in range(REMINDERS):
        yield from cues.lull(PATIENCE)
        yield from _prompt(cues, targets, speeches, point=True)


def _prompt(
    cues: Cues, targets: Sequence[Tappable], speeches: Sequence[Speech], point: bool
) -> Script:
    if speeches:
        cues.tell(*speeches)
    # On the scene's own timeline, so that an early tap leaves nothing half grown.
    cues.start(after(0.2, staggered(0.09, [target.beckon() for target in targets])))
    if point and len(targets) == 1:  # among several, it would seem to say "tap this one"
        yield from point_to(cues, targets[0])


def point_to(cues: Cues, target: Tappable, seconds: float = 2) -> Script:
    return point_at(cues, target.rect, seconds, target.hand_from)


def point_at(
    cues: Cues, rect: FRect, seconds: float = 2, hand_from: Approach | None = None
) -> Script:
    """A hand taps the air beside something, hiding no numeral."""
    hand_from = hand_from or ("above" if rect.centery > LOW else "below")
    angle = 200 if hand_from == "above" else -40
    reach = Vector2(min(rect.w, 200) * 0.3 + FINGER, min(rect.h, 200) * 0.42 + FINGER)
    if hand_from == "the side":
        angle, reach.x = 90 if rect.centerx >= MIDDLE else -90, rect.w / 2 + FINGER
    forward = Vector2(0, -1).rotate(angle)
    at = rect.center - forward.elementwise() * reach
    hand = cues.air.add(Sprite(at=(at.x, at.y)))
    glove = hand.add(Sprite(POINTER))
    hand.alpha, glove.angle = 0, angle
    try:
        yield from tween(hand, 0.2, alpha=1)
        jab = forward * 20 * cues.lively
        yield from swing(glove, seconds, swings=round(3 * seconds), x=jab.x, y=jab.y)
        yield from tween(hand, 0.2, alpha=0)
    finally:
        hand.remove()
