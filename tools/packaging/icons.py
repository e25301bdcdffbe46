"""The pig as an icon file for Windows and for macOS. Both formats are lists of PNG pictures."""

import struct
from io import BytesIO
from pathlib import Path

import pygame

from tools.packaging.product import ICON

ICO_SIDES = 16, 24, 32, 48, 64, 128, 256
ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def write_ico(path: Path) -> Path:
    pictures = [_png(side) for side in ICO_SIDES]
    head = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(head) + 16 * len(pictures)
    for side, picture in zip(ICO_SIDES, pictures, strict=True):
        head += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    path.write_bytes(head + b"".join(pictures))
    return path


def write_icns(path: Path) -> Path:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    pictures = b"".join(chunk(kind, _png(side)) for kind, side in ICNS_SIDES.items())
    path.write_bytes(chunk(b"icns", pictures))
    return path


def _png(side: int) -> bytes:
    file = BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(ICON, (side, side)), file, "icon.png")
    return file.getvalue()
