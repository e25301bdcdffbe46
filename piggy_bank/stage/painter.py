"""Turns pictures into pixels at one scale."""

import re
from functools import lru_cache
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import NamedTuple

import pygame
from msgspec import Struct
from pygame import Rect, Surface

from piggy_bank.stage.pictures import Backdrop, Panel, Recolour, Svg, Text, Veil
from piggy_bank.stage.viewport import Viewport

SVG_ROOT = re.compile(rb'<svg [^>]*viewBox="0 0 (\d+) (\d+)"[^>]*>(.*)</svg>', re.DOTALL)
PAINT = re.compile(r'\b(fill|stroke|stop-color)="(?!none)([^"]+)"')
DIGIT_HEIGHT = 0.715
"""As a share of the font's size."""
LINE_PITCH = 1.25
SHADOW_DROP = 5
VEIL_STRIP = 64
BAND_WIDTH = 484
LARGE_PIXELS = 1_500_000
SKETCH_SCALE = 0.25


class AssetError(Exception):
    """A file that the game cannot do without is missing or damaged."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is missing or damaged")
        self.path = path


class Image(NamedTuple):
    surface: Surface
    left: float
    top: float
    """Where the surface's corner lies from the picture's centre, in pixels."""


class Band(Struct, frozen=True, cache_hash=True):
    """Some columns of a backdrop, which is so painted on every core, and ahead of a wipe."""

    backdrop: Backdrop
    left: int


class Painter:
    def __init__(self, art_folder: Path, font_file: Path, viewport: Viewport) -> None:
        self.art_folder, self.font_file, self.viewport = art_folder, font_file, viewport

    def svg(self, picture: Svg) -> Image:
        width, height, body = self._read(picture.name, picture.recolour)
        scale = picture.scale * self.viewport.scale
        if picture.room:
            ink = _rasterise(body, (0, 0, width, height), 0.5).get_bounding_rect()
            fitting = min(picture.room[0] / ink.w, picture.room[1] / ink.h) / 2
            surface = _inked(body, width, height, scale * fitting).surface
            return Image(surface, -surface.width / 2, picture.room[1] * scale / 2 - surface.height)
        return _inked(body, width, height, scale)

    def icon(self, name: str, side: int = 64) -> Surface:
        width, height, body = self._read(name)
        return _rasterise(body, (0, 0, width, height), side / width)

    def bands(self, picture: Backdrop) -> list[Band]:
        # A pixel to spare all round, so that rounding leaves no bare edge.
        return [Band(picture, left) for left in range(-1, self.viewport.size[0] + 1, BAND_WIDTH)]

    def band(self, band: Band) -> Image:
        _, _, body = self._read(band.backdrop.name, band.backdrop.recolour)
        (width, height), scale = self.viewport.size, self.viewport.scale
        size = min(BAND_WIDTH, width + 1 - band.left), height + 2
        surface = _pixels(body, self.viewport.to_stage((band.left, -1)), size, scale).convert()
        return Image(surface, band.left - width / 2, -1 - height / 2)

    def veil(self, picture: Veil) -> Image:
        """One strip, to be repeated down the window: a whole screenful is slow to come by."""
        strip = Surface((self.viewport.size[0], VEIL_STRIP), pygame.SRCALPHA)
        strip.fill(picture.colour)
        return Image(strip, 0, 0)

    def panel(self, panel: Panel) -> Image:
        """Rasterise only the corners and stretch the middle, which is many times quicker."""
        corners = 2 * (panel.radius + panel.line + SHADOW_DROP) + 10
        width, height = min(panel.width, corners), min(panel.height, corners)

        def box(style: str, drop: float = 0, cut: float = 0) -> str:
            size = f'width="{width}" height="{height - cut}" rx="{panel.radius}"'
            return f'<rect y="{drop}" {size} {style}/>'

        body = box('fill="#4a2540" opacity=".2"', drop=SHADOW_DROP + 2) if panel.shadow else ""
        if panel.lip:
            body += box(f'fill="{panel.lip}"')
        body += box(f'fill="{panel.fill}"', cut=8 if panel.lip else 0)
        body += box(f'fill="none" stroke="{panel.outline}" stroke-width="{panel.line}"')
        edge, scale = panel.line + SHADOW_DROP, self.viewport.scale
        small = _rasterise(
            body.encode(), (-edge, -edge, width + 2 * edge, height + 2 * edge), scale
        )
        wider, taller = round((panel.width - width) * scale), round((panel.height - height) * scale)
        return _centred(_stretched(small, wider, taller))

    def text(self, text: Text) -> Image:
        font, lines = self._fitted(text)
        size = font.point_size
        pitch, edge = round(size * LINE_PITCH), size // 14 if text.outline else 0
        rows = [font.render(line, True, text.colour) for line in lines]
        width, height = max(row.width for row in rows), rows[0].height + pitch * (len(rows) - 1)
        surface = Surface((width + 2 * edge, height + 3 * edge), pygame.SRCALPHA)
        for index, (line, row) in enumerate(zip(lines, rows, strict=True)):
            x, y = 0 if text.align == "left" else (width - row.width) // 2, index * pitch
            if text.outline:  # twice, to be heavier underneath like a sticker
                outline = _font(self.font_file, size, edge).render(line, True, text.outline)
                surface.fblits([(outline, (x, y + edge)), (outline, (x, y))])
            surface.blit(row, (x + edge, y + edge))
        middle = edge + font.get_ascent() - size * DIGIT_HEIGHT / 2 + pitch * (len(rows) - 1) / 2
        ink = surface.get_bounding_rect()
        left = ink.x if text.align == "left" else -ink.w / 2
        return Image(surface.subsurface(ink).copy(), left, ink.y - middle)

    def _fitted(self, text: Text) -> tuple[pygame.Font, list[str]]:
        size = max(1, round(text.size * self.viewport.scale))
        if text.width is None:
            return _font(self.font_file, size), [text.text]
        room = text.width * self.viewport.scale
        while True:
            font = _font(self.font_file, size)
            lines = _wrapped(text.text, font, room)
            fits = len(lines) <= text.lines and all(font.size(line)[0] <= room for line in lines)
            if fits or size == 1:
                return font, lines
            size = int(size * 0.93)

    def _read(self, name: str, recolour: Recolour | None = None) -> tuple[int, int, bytes]:
        path = self.art_folder / f"{name}.svg"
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


@lru_cache(maxsize=12)
def _font(path: Path, size: int, outline: int = 0) -> pygame.Font:
    try:
        font = pygame.Font(path, size)
        font.outline = outline
        font.size("0")  # a damaged font fails only when it is used
    except (OSError, ValueError, pygame.error) as error:
        raise AssetError(path) from error
    return font


def _rasterise(body: bytes, box: tuple[float, ...], scale: float) -> Surface:
    size = max(1, ceil(box[2] * scale)), max(1, ceil(box[3] * scale))
    return _pixels(body, box[:2], size, scale).convert_alpha()


def _pixels(body: bytes, corner: tuple[float, ...], size: tuple[int, int], scale: float) -> Surface:
    view = f"{corner[0]} {corner[1]} {size[0] / scale} {size[1] / scale}"
    root = f'<svg viewBox="{view}" width="{size[0]}" height="{size[1]}">'
    return pygame.image.load_sized_svg(BytesIO(root.encode() + body + b"</svg>"), size)


def _centred(surface: Surface) -> Image:
    return Image(surface, -surface.width / 2, -surface.height / 2)


def _inked(body: bytes, width: int, height: int, scale: float) -> Image:
    """Only the part with ink on it is rasterised: a face's eyes have the canvas of its body."""
    canvas = Rect(0, 0, max(1, ceil(width * scale)), max(1, ceil(height * scale)))
    ink = _roughly_inked(body, width, height)
    part = Rect([int(length * scale / SKETCH_SCALE) for length in ink]).inflate(6, 6).clip(canvas)
    if part.w * part.h > LARGE_PIXELS:
        surface, left, top = _centred(_in_strips(body, part, scale))
    else:
        corner = part.x / scale, part.y / scale
        surface, left, top = _trimmed(_pixels(body, corner, part.size, scale))
    x, y = part.x + (part.w - canvas.w) / 2, part.y + (part.h - canvas.h) / 2
    return Image(surface, x + left, y + top)


def _in_strips(body: bytes, part: Rect, scale: float) -> Surface:
    """So that a large picture is not held twice over while its pixels are converted."""
    whole, rows = Surface(part.size, pygame.SRCALPHA), LARGE_PIXELS // 2 // part.w
    for top in range(0, part.h, rows):
        corner, size = (part.x / scale, (part.y + top) / scale), (part.w, min(rows, part.h - top))
        strip = _pixels(body, corner, size, scale).convert_alpha()
        whole.blit(strip, (0, top), special_flags=pygame.BLEND_RGBA_ADD)
    return whole


@lru_cache(maxsize=128)
def _roughly_inked(body: bytes, width: int, height: int) -> Rect:
    sketch = _rasterise(body, (0, 0, width, height), SKETCH_SCALE)
    return sketch.get_bounding_rect().inflate(4, 4)


def _trimmed(surface: Surface) -> Image:
    """Without its empty border, bar two pixels that keep the edge smooth when it turns."""
    ink = surface.get_bounding_rect().inflate(4, 4).clip(surface.get_rect())
    left, top = ink.x - surface.width / 2, ink.y - surface.height / 2
    return Image(surface.subsurface(ink).convert_alpha(), left, top)


def _stretched(surface: Surface, wider: int, taller: int) -> Surface:
    """With its middle column and its middle row repeated."""

    def thirds(length: int, extra: int) -> list[tuple[int, int, int, int]]:
        half, rest = length // 2, length - length // 2
        return [(0, half, 0, half), (half, 1, half, extra), (half, rest, half + extra, rest)]

    whole = Surface((surface.width + wider, surface.height + taller), pygame.SRCALPHA)
    for x, width, to_x, to_width in thirds(surface.width, wider):
        for y, height, to_y, to_height in thirds(surface.height, taller):
            if to_width and to_height:
                part = whole.subsurface(to_x, to_y, to_width, to_height)
                pygame.transform.scale(surface.subsurface(x, y, width, height), part.size, part)
    return whole


def _wrapped(text: str, font: pygame.Font, room: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and font.size(f"{lines[-1]} {word}")[0] <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines or [""]
