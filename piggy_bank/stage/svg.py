"""Reading an SVG file, and rasterising as little of it as will do."""

import re
from functools import lru_cache
from io import BytesIO
from math import ceil
from pathlib import Path

import pygame
from pygame import Rect, Surface

from piggy_bank.stage.image import AssetError, Image, centred
from piggy_bank.stage.pictures import Recolour

SVG_ROOT = re.compile(rb'<svg [^>]*viewBox="0 0 (\d+) (\d+)"[^>]*>(.*)</svg>', re.DOTALL)
PAINT = re.compile(r'\b(fill|stroke|stop-color)="(?!none)([^"]+)"')
LARGE_PIXELS = 1_500_000
SKETCH_SCALE = 0.25


def read(path: Path, recolour: Recolour | None = None) -> tuple[int, int, bytes]:
    """Its width, its height and its elements."""
    try:
        root = SVG_ROOT.search(path.read_bytes())
    except OSError as error:
        raise AssetError(path) from error
    if not root:
        raise AssetError(path)
    return int(root[1]), int(root[2]), _recoloured(root[3], recolour) if recolour else root[3]


@lru_cache(maxsize=2)  # for each band of a backdrop
def _recoloured(body: bytes, recolour: Recolour) -> bytes:
    return PAINT.sub(lambda m: f'{m[1]}="{recolour(m[1], m[2])}"', body.decode()).encode()


def rasterise(body: bytes, box: tuple[float, ...], scale: float) -> Surface:
    size = max(1, ceil(box[2] * scale)), max(1, ceil(box[3] * scale))
    return pixels(body, box[:2], size, scale).convert_alpha()


def pixels(body: bytes, corner: tuple[float, ...], size: tuple[int, int], scale: float) -> Surface:
    view = f"{corner[0]} {corner[1]} {size[0] / scale} {size[1] / scale}"
    root = f'<svg viewBox="{view}" width="{size[0]}" height="{size[1]}">'
    return pygame.image.load_sized_svg(BytesIO(root.encode() + body + b"</svg>"), size)


def inked(body: bytes, width: int, height: int, scale: float) -> Image:
    """Only the part with ink on it is rasterised: a face's eyes have the canvas of its body."""
    canvas = Rect(0, 0, max(1, ceil(width * scale)), max(1, ceil(height * scale)))
    ink = _roughly_inked(body, width, height)
    part = Rect([int(length * scale / SKETCH_SCALE) for length in ink]).inflate(6, 6).clip(canvas)
    if part.w * part.h > LARGE_PIXELS:
        surface, left, top = centred(_in_strips(body, part, scale))
    else:
        corner = part.x / scale, part.y / scale
        surface, left, top = _trimmed(pixels(body, corner, part.size, scale))
    x, y = part.x + (part.w - canvas.w) / 2, part.y + (part.h - canvas.h) / 2
    return Image(surface, x + left, y + top)


def _in_strips(body: bytes, part: Rect, scale: float) -> Surface:
    """So that a large picture is not held twice over while its pixels are converted."""
    whole, rows = Surface(part.size, pygame.SRCALPHA), LARGE_PIXELS // 2 // part.w
    for top in range(0, part.h, rows):
        corner, size = (part.x / scale, (part.y + top) / scale), (part.w, min(rows, part.h - top))
        strip = pixels(body, corner, size, scale).convert_alpha()
        whole.blit(strip, (0, top), special_flags=pygame.BLEND_RGBA_ADD)
    return whole


@lru_cache(maxsize=128)
def _roughly_inked(body: bytes, width: int, height: int) -> Rect:
    sketch = rasterise(body, (0, 0, width, height), SKETCH_SCALE)
    return sketch.get_bounding_rect().inflate(4, 4)


def _trimmed(surface: Surface) -> Image:
    """Without its empty border, bar two pixels that keep the edge smooth when it turns."""
    ink = surface.get_bounding_rect().inflate(4, 4).clip(surface.get_rect())
    left, top = ink.x - surface.width / 2, ink.y - surface.height / 2
    return Image(surface.subsurface(ink).convert_alpha(), left, top)
