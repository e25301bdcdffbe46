"""Where the 1280×720 stage lies in a window of any size and shape."""

from pygame import FRect, Rect

WIDTH, HEIGHT = 1280, 720
Point = tuple[float, float]


class Viewport:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = width, height = size
        self.scale = min(width / WIDTH, height / HEIGHT)
        self.visible = FRect(0, 0, width / self.scale, height / self.scale)
        """All that the window shows, in stage units: the stage, and a margin on two sides."""
        self.visible.center = WIDTH / 2, HEIGHT / 2

    def to_stage(self, pixel: Point) -> Point:
        return self.visible.x + pixel[0] / self.scale, self.visible.y + pixel[1] / self.scale

    def to_pixels(self, rect: FRect) -> Rect:
        left, top = rect.x - self.visible.x, rect.y - self.visible.y
        return Rect([round(length * self.scale) for length in (left, top, rect.w, rect.h)])
