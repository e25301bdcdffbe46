"""The first page: which pages to print for which child, and how."""

from collections.abc import Callable, Mapping

from piggy_bank.practice.wording import N_
from piggy_bank.rules.cards import DECKS
from piggy_bank.stage.pictures import Panel, Text
from piggy_bank.widgets import palette
from piggy_bank.widgets.table.cards import bank_face, face
from tools.printing import paper
from tools.printing.marks import MARKS
from tools.printing.pen import Pen

WIDTH = paper.RIGHT - paper.LEFT
FIRST_BOX, BOX_PITCH = 90, 43
TIPS = (
    N_("Print on one side of A4 or Letter, at actual size. Black and white works too."),
    N_("Thick paper is easier to shuffle, and the cards do not show through it."),
    N_("Every card has its deck’s picture in a corner, so mixed decks are easy to sort."),
    N_(
        "To cut less, use buttons or small coins as counting coins. Keep them away from children "
        "under 3."
    ),
)


def draw(
    gettext: Callable[[str], str], rules_page: int, runs: Mapping[str, range], pen: Pen
) -> None:
    pen.put(Text(gettext("Piggy Bank"), 18, palette.PLUM, width=WIDTH), (paper.MIDDLE, 36))
    choose = gettext("Choose one deck, and print only its pages. Each deck plays all three games.")
    pen.put(Text(choose, 4.6, palette.INK, width=WIDTH), (paper.MIDDLE, 56))
    for index, (name, run) in enumerate(runs.items()):
        pages = gettext("Print pages {rules}, {first}-{last}")
        with pen.moved((paper.LEFT, FIRST_BOX + index * BOX_PITCH)):
            _offer(pen, gettext, name, pages.format(rules=rules_page, first=run[0], last=run[-1]))
    y = FIRST_BOX + (len(runs) - 0.35) * BOX_PITCH
    for tip in TIPS:
        pen.write("•", (paper.LEFT + 2, y), 4, 4.2, palette.BLUE)
        y = pen.write(gettext(tip), (paper.LEFT + 7, y), WIDTH - 7, 4.2) + 3


def _offer(pen: Pen, gettext: Callable[[str], str], name: str, pages: str) -> None:
    deck, mark = DECKS[name], MARKS[name]
    numbers = gettext("Cards of {low} to {high}, banks of {least} to {most}").format(
        low=min(deck.coin_cards),
        high=max(deck.coin_cards),
        least=min(deck.bank_cards),
        most=max(deck.bank_cards),
    )
    pen.put(Panel(WIDTH - 1, BOX_PITCH - 4, 5, outline=palette.PLUM, line=0.5), (WIDTH / 2, 0))
    pen.put(mark.emblem, (18, 0), 0.95)
    lines = (
        (gettext(mark.players), 6.5, palette.PLUM, -12),
        (gettext(mark.name), 4, palette.INK, -3.5),
        (numbers, 4, palette.INK, 2.5),
        (pages, 5.5, palette.BLUE, 12),
    )
    for words, size, colour, y in lines:
        pen.put(Text(words, size, colour, "left", 96), (36, y))
    pen.put(face(max(deck.coin_cards), deck.unit), (WIDTH - 37, 0.3), 0.15)
    pen.put(bank_face(max(deck.bank_cards)), (WIDTH - 15, 0.3), 0.15)
