"""Writing, wrapped and shrunk to fit its room."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from piggy_bank.stage.image import AssetError, Image
from piggy_bank.stage.pictures import Text

DIGIT_HEIGHT = 0.715
"""As a share of the font's size."""
LINE_PITCH = 1.25


def letter(text: Text, font_file: Path, scale: float) -> Image:
    font, lines = _fitted(text, font_file, scale)
    size = font.point_size
    pitch, edge = round(size * LINE_PITCH), size // 14 if text.outline else 0
    rows = [font.render(line, True, text.colour) for line in lines]
    width, height = max(row.width for row in rows), rows[0].height + pitch * (len(rows) - 1)
    surface = Surface((width + 2 * edge, height + 3 * edge), pygame.SRCALPHA)
    for index, (line, row) in enumerate(zip(lines, rows, strict=True)):
        x, y = 0 if text.align == "left" else (width - row.width) // 2, index * pitch
        if text.outline:  # twice, to be heavier underneath like a sticker
            outline = _font(font_file, size, edge).render(line, True, text.outline)
            surface.fblits([(outline, (x, y + edge)), (outline, (x, y))])
        surface.blit(row, (x + edge, y + edge))
    middle = edge + font.get_ascent() - size * DIGIT_HEIGHT / 2 + pitch * (len(rows) - 1) / 2
    ink = surface.get_bounding_rect()
    left = ink.x if text.align == "left" else -ink.w / 2
    return Image(surface.subsurface(ink).copy(), left, ink.y - middle)


def _fitted(text: Text, font_file: Path, scale: float) -> tuple[pygame.Font, list[str]]:
    size = max(1, round(text.size * scale))
    if text.width is None:
        return _font(font_file, size), [text.text]
    room = text.width * scale
    while True:
        font = _font(font_file, size)
        lines = _wrapped(text.text, font, room)
        fits = len(lines) <= text.lines and all(font.size(line)[0] <= room for line in lines)
        if fits or size == 1:
            return font, lines
        size = int(size * 0.93)


def _wrapped(text: str, font: pygame.Font, room: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and font.size(f"{lines[-1]} {word}")[0] <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines or [""]


@lru_cache(maxsize=12)
def _font(path: Path, size: int, outline: int = 0) -> pygame.Font:
    try:
        font = pygame.Font(path, size)
        font.outline = outline
        font.size("0")  # a damaged font fails only when it is used
    except (OSError, ValueError, pygame.error) as error:
        raise AssetError(path) from error
    return font
