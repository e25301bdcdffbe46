"""Eased changes to sprites, as scripts."""

from collections.abc import Callable
from math import cos, pi, sin

from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, together
from piggy_bank.stage.viewport import Point

Ease = Callable[[float], float]


def linear(t: float) -> float:
    return t


def smooth(t: float) -> float:
    return (1 - cos(pi * t)) / 2


def slowing(t: float) -> float:
    return 1 - (1 - t) ** 3


def quickening(t: float) -> float:
    return t * t


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def animate(sprite: Sprite, seconds: float, **curves: Ease) -> Script:
    """Set each attribute to its curve of the time from 0 to 1. A later motion takes over."""
    mover = object()
    sprite.movers.update(dict.fromkeys(curves, mover))
    done = 0.0
    while done < 1:
        done = min(1, done + (yield) / seconds) if seconds else 1
        for name, curve in curves.items():
            if sprite.movers[name] is mover:
                setattr(sprite, name, curve(done))


def tween(sprite: Sprite, seconds: float, ease: Ease = smooth, **ends: float) -> Script:
    curves = {name: _between(getattr(sprite, name), end, ease) for name, end in ends.items()}
    yield from animate(sprite, seconds, **curves)


def fly(sprite: Sprite, to: Point, seconds: float, arc: float = 0, **ends: float) -> Script:
    """Travel to a point, rising `arc` above the straight line on the way."""
    across, down = _between(sprite.x, to[0], smooth), _between(sprite.y, to[1], smooth)
    path = animate(sprite, seconds, x=across, y=lambda t: down(t) - arc * 4 * t * (1 - t))
    yield from together(path, tween(sprite, seconds, smooth, **ends))


def appear(sprite: Sprite, seconds: float = 0.25, scale: float = 1) -> Script:
    sprite.scale = scale * 0.3
    yield from tween(sprite, seconds, overshoot, scale=scale)


def vanish(sprite: Sprite, seconds: float = 0.2) -> Script:
    yield from tween(sprite, seconds, smooth, alpha=0)
    sprite.remove()


def squash(sprite: Sprite, amount: float = 0.15, seconds: float = 0.3) -> Script:
    """Flatten as if landing, spring back, and settle."""
    give = _wave(0, amount, swings=2)
    return animate(sprite, seconds, width=lambda t: 1 + give(t), height=lambda t: 1 - give(t))


def throb(sprite: Sprite, amount: float = 0.1, seconds: float = 0.6) -> Script:
    def size(t: float) -> float:
        return 1 + amount * sin(pi * t) ** 2

    return animate(sprite, seconds, width=size, height=size)


def swing(sprite: Sprite, seconds: float, swings: int, rest: float = 0, **reach: float) -> Script:
    """Move attributes to and fro about `rest`, dying away."""
    curves = {name: _wave(rest, amount, swings) for name, amount in reach.items()}
    return animate(sprite, seconds, **curves)


def bounce(sprite: Sprite, height: float, seconds: float, rest: float = 0) -> Script:
    """Jump from the height `rest`, and land on it again."""
    return animate(sprite, seconds, y=lambda t: rest - height * 4 * t * (1 - t))


def _between(start: float, end: float, ease: Ease) -> Ease:
    return lambda t: start + (end - start) * ease(t) if t < 1 else end


def _wave(rest: float, amount: float, swings: int) -> Ease:
    return lambda t: rest + amount * sin(pi * swings * t) * (1 - t)
