"""Reads a page of the printed deck from its PDF, and cuts it along its dashed lines."""

from itertools import groupby, pairwise
from math import hypot
from typing import NamedTuple

from pygame import FRect
from pypdf import Transformation

MM = 25.4 / 72


class Ink(NamedTuple):
    what: str
    """A drawing's name, or the words written."""
    x: float
    y: float
    """Of a drawing's centre or of the start of words, in millimetres from the top left."""
    size: float
    """A drawing's width, or that of the type."""


class Piece(NamedTuple):
    rect: FRect
    art: list[Ink]
    words: list[Ink]

    def named(self, prefix):
        return [ink for ink in self.art if ink.what.startswith(prefix)]


def read(page):
    """The whole page as one piece, and its dashed lines."""
    whole = Piece(FRect(0, 0, page.mediabox.width * MM, page.mediabox.height * MM), [], [])
    matrix, dashed, saved, lines = Transformation(), False, [], []

    def place(point):
        x, y = matrix.apply_on([*map(float, point)])
        return round(x * MM, 2), round(whole.rect.h - y * MM, 2)

    for operands, operator in page.get_contents().operations:
        scale = hypot(*matrix.ctm[:2]) * MM
        match operator:
            case b"q":
                saved.append((matrix, dashed))
            case b"Q":
                matrix, dashed = saved.pop()
            case b"cm":
                matrix = Transformation(tuple(map(float, operands))).transform(matrix)
            case b"d":
                dashed = bool(operands[0])
            case b"m" | b"Tm":
                start = place(operands[-2:])
            case b"l" if dashed:
                lines.append((start, place(operands)))
            case b"Tf":
                type_size = operands[1]
            case b"Tj":
                whole.words.append(Ink(str(operands[0]), *start, type_size * scale))
            case b"Do":
                width = 2 * page["/Resources"]["/XObject"][operands[0]]["/BBox"][2]
                name = operands[0].partition(".")[2].replace(".", "/")
                whole.art.append(Ink(name, *place((0, 0)), width * scale))
    return whole, lines


def cut_out(page):
    """Each piece that has a dashed line on all four sides."""
    whole, lines = read(page)
    uprights = sorted((top, bottom, x) for (x, top), (_, bottom) in lines if top != bottom)
    across = [(y, left, right) for (left, y), (right, _) in lines if left != right]
    for (top, bottom), row in groupby(uprights, key=lambda line: line[:2]):
        for (*_, left), (*_, right) in pairwise(row):
            if {top, bottom} <= {y for y, start, end in across if start <= left and right <= end}:
                rect = FRect(left, top, right - left, bottom - top)
                yield Piece(rect, *(_within(rect, inks) for inks in (whole.art, whole.words)))


def _within(rect, inks):
    return [ink for ink in inks if rect.collidepoint(ink.x, ink.y)]
