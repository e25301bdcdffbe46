"""The sign at the top, where the sum stands in very large numerals."""

from collections.abc import Sequence

from pygame import FRect

from piggy_bank.rules.sums import Sum
from piggy_bank.stage.motion import appear
from piggy_bank.stage.pictures import Panel, Picture, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.viewport import HEIGHT
from piggy_bank.widgets import palette
from piggy_bank.widgets.cues import Cues

BOARD_WIDTH, BOARD_HEIGHT, BOTTOM = 568, 136, 146
LARGE, SMALL = 150, 124
"""The smaller terms shrink further, as far as it takes to fit."""
DIGIT_WIDTH = 0.61
"""As a share of the font's size."""
GAP, MARGIN = 10, 44
TALLEST = 1.8
"""How far it grows in a tall window, before it would hide the far players."""

Term = tuple[str, float, str]
"""Text, size and colour."""


class SumBoard(Sprite):
    def __init__(self, cues: Cues) -> None:
        super().__init__()
        self.cues = cues
        self._zoom = 1.0
        self._terms: Sequence[Term] = ()
        self._large = self.add(Sprite())

    def fit(self, visible: FRect) -> None:
        """In a tall window the total grows into the sky, to stay as large a share of the height."""
        self._zoom = min(TALLEST, max(1, visible.h / HEIGHT))
        self.x, self.y = visible.centerx, BOTTOM - BOARD_HEIGHT * self._zoom / 2
        self._paint()

    def show_total(self, total: int | None) -> None:
        self._show(_large(total))

    def show_sum(self, sum_: Sum, solved: bool) -> None:
        self._show(*_terms(sum_), _sign("="), _large(sum_.after if solved else None))

    def show_pair(self, total: int) -> None:
        unknown = "?", SMALL, palette.ORANGE
        self._show(unknown, _sign("+"), unknown, _sign("="), _large(total))

    def show_comparison(self, left: int, right: int) -> None:
        sign = ">" if left > right else "<"
        self._show((str(left), SMALL, palette.PLUM), _sign(sign), (str(right), SMALL, palette.PLUM))

    def clear_sum(self) -> None:
        self._show()

    def show_addends(self, sum_: Sum) -> None:
        self._show(*_terms(sum_))

    def show_missing(self, sum_: Sum, solved: bool) -> None:
        before, sign, _ = _terms(sum_)
        missing = _large(sum_.size if solved else None, palette.ORANGE)
        self._show(before, sign, missing, _sign("="), (str(sum_.after), SMALL, palette.BLUE))

    def show_too_many(self, total: int, bank: int) -> None:
        self._show(_large(total), (">", 120, palette.PLUM), (str(bank), 120, palette.BLUE))

    def show_too_few(self, sum_: Sum) -> None:
        """More is asked for than is left."""
        self._show(_large(sum_.size, palette.ORANGE), (">", 120, palette.PLUM), _old(sum_.before))

    def show_level(self, gold: int) -> None:
        self._show((str(gold), 120, palette.PLUM), _sign("="), (str(gold), 120, palette.PLUM))

    def _show(self, *terms: Term) -> None:
        if terms != self._terms:
            if self._terms:
                self.cues.flourish(appear(self._large, 0.22))
            self._terms = terms
            self._paint()

    def _paint(self) -> None:
        zoom = self._zoom
        width = BOARD_WIDTH + 2 * LARGE * DIGIT_WIDTH * (zoom - 1)
        board = Panel(width, BOARD_HEIGHT * zoom, 40, palette.CREAM, palette.PLUM, shadow=True)
        wide = [len(text) * size * DIGIT_WIDTH for text, size, _ in self._terms if size != LARGE]
        room = width - MARGIN - GAP * len(self._terms)
        room -= sum(
            len(t) * LARGE * zoom * DIGIT_WIDTH for t, size, _ in self._terms if size == LARGE
        )
        shrink = min(1, room / sum(wide)) if wide else 1
        texts = [
            Text(text, size * zoom if size == LARGE else round(size * shrink), colour)
            for text, size, colour in self._terms
        ]
        widths = [len(text.text) * text.size * DIGIT_WIDTH + GAP for text in texts]
        small: list[tuple[Picture, float, float]] = []
        self._large.picture = None
        for index, picture in enumerate(texts):
            x = sum(widths[:index]) + (widths[index] - sum(widths)) / 2
            if picture.size >= LARGE:
                self._large.picture, self._large.x = picture, x
            else:
                small.append((picture, x, 0))
        self.picture = stack(board, *small)


def _terms(sum_: Sum) -> tuple[Term, Term, Term]:
    return _old(sum_.before), _sign("−" if sum_.takes_away else "+"), _new(sum_.size)


def _large(number: int | None, colour: str = palette.PLUM) -> Term:
    return "?" if number is None else str(number), LARGE, colour


def _old(number: int) -> Term:
    return str(number), SMALL, palette.SILVER


def _new(number: int) -> Term:
    return str(number), SMALL, palette.ORANGE


def _sign(sign: str) -> Term:
    return sign, SMALL * 0.8, palette.PLUM
