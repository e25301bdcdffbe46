"""The pages to cut up. Neighbours share an edge, so that every cut is straight and made once."""

from collections.abc import Callable, Sequence
from math import ceil

from piggy_bank.rules.cards import Deck
from piggy_bank.rules.game import GOLD_IN_BOX
from piggy_bank.stage.pictures import Picture, Svg, Text, stack
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.table.cards import bank_face, coin, face
from tools.printing import mat, paper
from tools.printing.marks import Mark
from tools.printing.pen import CUT_LINE, Pen

CARD, CARD_SCALE = (46, 62), 0.32
COLUMNS, CARDS_A_PAGE = 4, 16
OFF_CENTRE = 1, 2
"""A card's art leaves room for a shadow, which is not printed."""
BADGE_AT = -51.5, 76.5
PIECE_COLUMNS, CAPTION = 7, 10

Cell = tuple[Picture, int]
"""A piece, and how many columns it spans."""


def card_pages(deck: Deck, mark: Mark) -> list[list[Picture]]:
    """The bank cards have a page to themselves, as they have a pile."""

    def marked(card: Picture) -> Picture:
        return stack((card, *OFF_CENTRE), (mark.badge, *BADGE_AT))

    dealt = [face(card, deck.unit) for card in sorted(deck.cards, key=lambda c: str(c).zfill(3))]
    return [
        [*map(marked, pile[first : first + CARDS_A_PAGE])]
        for pile in (dealt, [*map(bank_face, deck.bank_cards)])
        for first in range(0, len(pile), CARDS_A_PAGE)
    ]


def draw_cards(pen: Pen, cards: Sequence[Picture]) -> None:
    _draw_rows(pen, _in_rows(cards, COLUMNS), paper.TOP, CARD, CARD_SCALE)


def draw_pieces(pen: Pen, deck: Deck, gettext: Callable[[str], str]) -> None:
    """With enough counting coins to see the bank overflow."""
    gold = [Svg("coins/gold", mat.COIN_SIZE)] * GOLD_IN_BOX
    counting = [coin(deck.unit, mat.COIN_SIZE)] * (deck.highest_total // deck.unit)
    cover = Text(gettext("Cover"), 11, CUT_LINE, width=40)
    kinds = {
        gettext("Gold coins"): _in_rows(gold, ceil(GOLD_IN_BOX / 3)),
        gettext("Counting coins, for the slots"): _in_rows(counting, PIECE_COLUMNS),
        gettext("Covers, to hide the slots past the blue card’s number"): _packed(
            [(cover, length) for length in mat.cover_lengths(deck)]
        ),
    }
    y = paper.TOP
    for caption, rows in kinds.items():
        words = Text(caption, 3.8, palette.BLUE, "left", paper.RIGHT - paper.LEFT)
        pen.put(words, (paper.LEFT, y + CAPTION - 3))
        y = _draw_rows(pen, rows, y + CAPTION, mat.SLOT_PITCH, mat.SCALE)


def _in_rows(pictures: Sequence[Picture], columns: int) -> list[list[Cell]]:
    cells = [(picture, 1) for picture in pictures]
    return [cells[first : first + columns] for first in range(0, len(cells), columns)]


def _packed(cells: list[Cell]) -> list[list[Cell]]:
    """Each goes in the first row that has room for it."""
    rows: list[list[Cell]] = [[] for _ in cells]
    for cell in cells:
        roomy = (row for row in rows if sum(span for _, span in (*row, cell)) <= PIECE_COLUMNS)
        next(roomy).append(cell)
    return [row for row in rows if row]


def _draw_rows(pen: Pen, rows: list[list[Cell]], top: float, pitch: Point, scale: float) -> float:
    """Gives where they end, down the page."""
    edges = {}
    for index, row in enumerate(rows):
        x, y = paper.LEFT, top + index * pitch[1]
        pen.cut_line((x, y), (x, y + pitch[1]))
        for picture, span in row:
            pen.put(picture, (x + span * pitch[0] / 2, y + pitch[1] / 2), scale)
            x += span * pitch[0]
            pen.cut_line((x, y), (x, y + pitch[1]))
        for edge in index, index + 1:
            edges[edge] = max(x, edges.get(edge, x))
    for edge, right in edges.items():
        pen.cut_line((paper.LEFT, top + edge * pitch[1]), (right, top + edge * pitch[1]))
    return top + len(rows) * pitch[1]
