"""The bank mat: a deck's largest bank, which covers turn into any of its smaller ones."""

from piggy_bank.rules.cards import Deck
from piggy_bank.stage.pictures import Panel, Picture, Text, stack
from piggy_bank.widgets import palette
from piggy_bank.widgets.table.bank import FACES
from piggy_bank.widgets.table.cards import coin
from piggy_bank.widgets.table.slots import COLUMN, ROW, SIZE, slot_place, with_slots
from tools.printing import paper
from tools.printing.pen import CUT_LINE, Pen

SCALE = 0.385 / SIZE
"""The pig is then as long as the page allows."""
SNUG = 0.93
"""Of the slots: four rows then clear the pig's outline."""
SLOT_PITCH, COIN_SIZE = (COLUMN * SNUG * SCALE, ROW * SNUG * SCALE), SIZE * SNUG
IN_A_ROW = 5


def picture(deck: Deck) -> Picture:
    """Each slot has the total that a coin there makes, to show where the covers start."""
    slots = max(deck.bank_cards) // deck.unit
    totals = (
        (Text(str((index + 1) * deck.unit), 17, palette.BLUE), *slot_place(index, slots, SNUG))
        for index in range(slots)
    )
    return stack(with_slots(slots, SNUG), FACES["happy"], *totals)


def in_play(deck: Deck, holds: int, total: int) -> Picture:
    """With coins on it, and one cover: `holds` must end in the last row."""
    slots = max(deck.bank_cards) // deck.unit
    places = [slot_place(index, slots, SNUG) for index in range(slots)]
    (first, y), (last, _) = places[holds // deck.unit], places[-1]
    cover = Panel(last - first + COLUMN * SNUG, ROW * SNUG, 1, palette.WHITE, CUT_LINE, 2)
    coins = ((coin(deck.unit, COIN_SIZE), *place) for place in places[: total // deck.unit])
    return stack(picture(deck), *coins, (cover, (first + last) / 2, y))


def cover_lengths(deck: Deck) -> list[int]:
    """In slots, longest first: one for each whole row that is ever spare, and each part of one."""
    spare = (max(deck.bank_cards) - min(deck.bank_cards)) // deck.unit
    return [IN_A_ROW] * (spare // IN_A_ROW) + [*range(IN_A_ROW - 1, 0, -1)]


def draw(pen: Pen, deck: Deck, advice: str) -> None:
    """Sideways on an upright page, so that no printer has to turn it."""
    length = paper.BOTTOM - paper.TOP
    with pen.moved((paper.MIDDLE, paper.TOP + length / 2), angle=90):
        pen.put(picture(deck), (0, -6), SCALE)
        pen.put(Text(advice, 4.4, palette.INK, width=length), (0, paper.RIGHT - paper.MIDDLE - 5))
