"""Sparkles and confetti."""

from math import cos, sin, tau

from piggy_bank.stage.motion import animate, linear, quickening, slowing, tween
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, after, together
from piggy_bank.stage.viewport import HEIGHT, WIDTH, Point
from piggy_bank.widgets.cues import Cues

RAYS = Svg("effects/rays", 0.9)


def sparkle(cues: Cues, at: Point, reach: float = 110, shape: str = "sparkle") -> None:
    """A ring of small shapes flies out and fades."""

    def ray(turn: float) -> Script:
        spark = cues.air.add(Sprite(Svg(f"effects/{shape}"), at))
        out = tween(spark, 0.6, slowing, x=at[0] + reach * cos(turn), y=at[1] + reach * sin(turn))
        yield from together(out, tween(spark, 0.6, quickening, alpha=0))
        spark.remove()

    for step in range(8):
        cues.flourish(ray(tau * (step + 0.5) / 8))


def confetti(cues: Cues) -> None:
    def flutter(shape: int) -> Script:
        x, sway = cues.rng.uniform(0, WIDTH), cues.rng.uniform(6, 11)
        piece = cues.air.add(Sprite(Svg(f"effects/confetti-{shape}"), (x, -20)))
        seconds = cues.rng.uniform(2, 3)
        yield from together(
            tween(piece, seconds, linear, y=HEIGHT),
            animate(
                piece,
                seconds,
                x=lambda t: x + 30 * sin(sway * t),
                angle=lambda t: 50 * sin(sway * t),
                alpha=lambda t: min(1, 8 * t, 8 * (1 - t)),
            ),
        )
        piece.remove()

    for index in range(60):
        cues.flourish(after(index * 0.04, flutter(index % 5)))
