"""Turns pictures into pixels at one scale."""

from pathlib import Path

import pygame
from msgspec import Struct
from pygame import Surface

from piggy_bank.stage.image import Image
from piggy_bank.stage.lettering import letter
from piggy_bank.stage.pictures import Backdrop, Panel, Recolour, Sheet, Svg, Text, Veil
from piggy_bank.stage.svg import inked, pixels, rasterise, read
from piggy_bank.stage.viewport import Viewport

SHADOW_DROP, LIP = 5, 8
STRIP = 64
"""Rows of pixels that are repeated down a veil or a sheet."""
BAND_WIDTH = 484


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
            ink = rasterise(body, (0, 0, width, height), 0.5).get_bounding_rect()
            fitting = min(picture.room[0] / ink.w, picture.room[1] / ink.h) / 2
            surface = inked(body, width, height, scale * fitting).surface
            return Image(surface, -surface.width / 2, picture.room[1] * scale / 2 - surface.height)
        return inked(body, width, height, scale)

    def icon(self, name: str, side: int = 64) -> Surface:
        width, height, body = self._read(name)
        return rasterise(body, (0, 0, width, height), side / width)

    def bands(self, picture: Backdrop) -> list[Band]:
        # A pixel to spare all round, so that rounding leaves no bare edge.
        return [Band(picture, left) for left in range(-1, self.viewport.size[0] + 1, BAND_WIDTH)]

    def band(self, band: Band) -> Image:
        _, _, body = self._read(band.backdrop.name, band.backdrop.recolour)
        (width, height), scale = self.viewport.size, self.viewport.scale
        size = min(BAND_WIDTH, width + 1 - band.left), height + 2
        surface = pixels(body, self.viewport.to_stage((band.left, -1)), size, scale).convert()
        return Image(surface, band.left - width / 2, -1 - height / 2)

    def veil(self, picture: Veil) -> Image:
        """One strip, to be repeated down the window: a whole screenful is slow to come by."""
        strip = Surface((self.viewport.size[0], STRIP), pygame.SRCALPHA)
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
        body += box(f'fill="{panel.fill}"', cut=LIP if panel.lip else 0)
        body += box(f'fill="none" stroke="{panel.outline}" stroke-width="{panel.line}"')
        edge, scale = panel.line + SHADOW_DROP, self.viewport.scale
        small = rasterise(body.encode(), (-edge, -edge, width + 2 * edge, height + 2 * edge), scale)
        wider, taller = round((panel.width - width) * scale), round((panel.height - height) * scale)
        kept = min(taller, STRIP + taller % STRIP) if isinstance(panel, Sheet) else taller
        surface = _stretched(small, wider, kept)
        return Image(surface, -surface.width / 2, -(small.height + taller) / 2)

    def text(self, text: Text) -> Image:
        return letter(text, self.font_file, self.viewport.scale)

    def _read(self, name: str, recolour: Recolour | None = None) -> tuple[int, int, bytes]:
        return read(self.art_folder / f"{name}.svg", recolour)


def rim_of(panel: Panel) -> float:
    """How far in from its picture's edge there is nothing but its fill."""
    return SHADOW_DROP + 2 * panel.line + LIP + 0.3 * panel.radius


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
