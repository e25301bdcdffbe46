"""The pages in order. Each deck's are a run of their own, so that a family prints only one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from piggy_bank.rules.cards import DECKS
from piggy_bank.speech.language import Language
from piggy_bank.stage.pictures import Text
from piggy_bank.widgets import palette
from tools.printing import cutouts, guide, mat, paper, rules
from tools.printing.marks import MARKS
from tools.printing.pen import Pen

RULES_PAGE = 2


class Page(NamedTuple):
    title: str
    draw: Callable[[Pen], None]


def booklet(language: Language) -> bytes:
    gettext = language.gettext
    chapters = {gettext(MARKS[name].name): _deck_pages(name, gettext) for name in DECKS}
    runs, first = {}, RULES_PAGE + 1
    for name, pages in zip(DECKS, chapters.values(), strict=True):
        runs[name] = range(first, first + len(pages))
        first += len(pages)
    opening = {
        gettext("A deck to print"): partial(guide.draw, gettext, RULES_PAGE, runs),
        gettext("How to play"): partial(rules.draw, gettext),
    }
    chapters = {title: [Page("", draw)] for title, draw in opening.items()} | chapters

    game = gettext("Piggy Bank")
    pen = Pen(f"{game} · {gettext('A deck to print')}", language.code)
    for chapter, pages in chapters.items():
        for page in pages:
            with pen.page(bookmark=chapter if page is pages[0] else None) as number:
                header = " · ".join(filter(None, (str(number), game, chapter, page.title)))
                words = Text(header, 3.2, palette.PLUM, "left", paper.RIGHT - paper.LEFT)
                pen.put(words, (paper.LEFT, paper.MARGIN + 1.5))
                page.draw(pen)
    return pen.finish()


def _deck_pages(name: str, gettext: Callable[[str], str]) -> list[Page]:
    deck, cut = DECKS[name], gettext("Cut along the dashed lines")
    advice = gettext("Turn up a blue card, and cover every slot past its number.")
    cards = cutouts.card_pages(deck, MARKS[name])
    return [
        *(Page(cut, partial(cutouts.draw_cards, cards=some)) for some in cards),
        Page(cut, partial(cutouts.draw_pieces, deck=deck, gettext=gettext)),
        Page(gettext("The mat: leave it whole"), partial(mat.draw, deck=deck, advice=advice)),
    ]
