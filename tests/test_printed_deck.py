"""The PDFs that ship, read as a parent would: print a deck's pages, cut them up, and count."""

import re
from collections import Counter
from functools import cache
from io import BytesIO
from itertools import pairwise

import pytest
from pygame import FRect
from pypdf import PdfReader

from piggy_bank.rules.cards import DECKS, Special
from piggy_bank.rules.game import GOLD_IN_BOX
from piggy_bank.rules.modes import Mode
from piggy_bank.scenes.grown_ups.how_to_play import GAMES
from piggy_bank.speech.language import ENGLISH, Language, languages
from piggy_bank.stage.pictures import Veil
from tests.witness.scissors import cut_out, read
from tools.printing import rules
from tools.printing.booklet import booklet
from tools.printing.pen import Pen

A4, LETTER, UNPRINTABLE = (210, 297), (215.9, 279.4), 12.7
SPECIALS = {"cards/pig-out": Special.PIG_OUT, "cards/oink-oink": Special.OINK_OINK}
every_deck = pytest.mark.parametrize("name", DECKS)
every_language = pytest.mark.parametrize("code", languages())


@cache
def shipped(code=ENGLISH):
    return PdfReader(Language(code).printed_deck)


@cache
def printed(name):
    """The cut pieces and the mat, from the pages that the first page says to print."""
    runs = re.findall(r"Print pages 2, (\d+)-(\d+)", shipped().pages[0].extract_text())
    first, last = map(int, dict(zip(DECKS, runs, strict=True))[name])
    *to_cut, mat = shipped().pages[first - 1 : last]
    return [piece for page in to_cut for piece in cut_out(page)], read(mat)[0]


def cards(name, prefix="cards/"):
    return [piece for piece in printed(name)[0] if piece.named(prefix)]


def numeral(piece):
    return int(max(piece.words, key=lambda ink: ink.size).what)


def worth(piece):
    """What its counting coins come to: each is 1, unless it is marked."""
    coins = piece.named("coins/new") + piece.named("coins/old")
    marks = [int(ink.what) for ink in piece.words if coins and ink.size < coins[0].size]
    assert len(marks) in (0, len(coins))
    return sum(marks) or len(coins)


def streams(pdf):
    """Unpacked, because one zlib does not pack as another does."""
    objects = (pdf.get_object(number) for number in sorted(pdf.xref[0]))
    return [each.get_data() for each in objects if hasattr(each, "get_data")]


def gradients(pdf):
    objects = (pdf.get_object(number) for number in sorted(pdf.xref[0]))
    return [(each["/C0"], each["/C1"]) for each in objects if "/C0" in each]


@every_language
def test_the_pdf_is_up_to_date(code):
    fresh = PdfReader(BytesIO(booklet(Language(code))))
    stale = [part.__name__ for part in (streams, gradients) if part(fresh) != part(shipped(code))]
    assert not stale, "run `python -m tools.printing`, look at the pages, and commit them"
    assert Language(code).printed_deck.stat().st_size < 300_000


@every_deck
def test_the_cards_are_the_deck(name):
    dealt = [numeral(card) for card in cards(name, "cards/face")]
    dealt += [special for art, special in SPECIALS.items() for _ in cards(name, art)]
    assert Counter(dealt) == Counter(DECKS[name].cards)
    assert sorted(map(numeral, cards(name, "cards/bank"))) == sorted(DECKS[name].bank_cards)
    assert all(worth(card) == numeral(card) for card in cards(name, "cards/face"))


def test_every_card_is_one_size_and_shows_which_deck_it_is_from():
    sizes = {card.rect.size for name in DECKS for card in cards(name)}
    emblems = [{card.art[-1].what for card in cards(name)} for name in DECKS]
    assert sizes == {(46, 62)}
    assert [*map(len, emblems)] == [1] * len(DECKS)
    assert len(set.union(*emblems)) == len(DECKS)


@every_deck
def test_there_is_all_the_gold_and_there_are_coins_to_overfill_any_bank(name):
    loose = [piece for piece in printed(name)[0] if not piece.named("cards/")]
    deck = DECKS[name]
    assert sum(len(piece.named("coins/gold")) for piece in loose) == GOLD_IN_BOX
    counting = [worth(piece) for piece in loose if piece.named("coins/old")]
    assert counting == [deck.unit] * (deck.highest_total // deck.unit)


@every_deck
def test_the_covers_make_the_mat_into_every_bank_of_its_deck(name):
    deck, (pieces, mat) = DECKS[name], printed(name)
    # The mat lies sideways: its rows run up the page, and follow each other rightwards.
    slots = sorted(mat.named("coins/slot"), key=lambda slot: (slot.x, -slot.y))
    assert [*Counter(slot.x for slot in slots).values()] == [5] * (len(slots) // 5)
    for total, slot in enumerate(slots, 1):
        nearest = min(mat.words, key=lambda ink: abs(ink.x - slot.x) + abs(ink.y - slot.y))
        assert nearest.what == str(total * deck.unit)
    pitch = slots[0].y - slots[1].y
    covers = [piece.rect for piece in pieces if not piece.art]
    assert all(cover.h >= slots[0].size for cover in covers)
    lengths = Counter(round(cover.w / pitch, 1) for cover in covers)
    for holds in deck.bank_cards:
        assert holds <= len(slots) * deck.unit
        spare_in_each_row = Counter(slot.x for slot in slots[holds // deck.unit :]).values()
        assert Counter(spare_in_each_row) <= lengths


@every_language
def test_every_page_fits_both_papers_at_full_size(code):
    sheet = FRect(0, 0, *map(min, A4, LETTER))
    reach = sheet.inflate(-2 * UNPRINTABLE, -2 * UNPRINTABLE)
    for page in shipped(code).pages:
        whole, lines = read(page)
        assert whole.rect.size == pytest.approx(sheet.size, abs=0.01)
        places = [end for line in lines for end in line]
        places += [(ink.x, ink.y) for ink in whole.art + whole.words]
        assert all(map(reach.collidepoint, places))


@every_language
def test_the_second_page_has_the_rules_of_every_game(code):
    gettext, page = Language(code).gettext, shipped(code).pages[1]
    written = " ".join(page.extract_text().split())
    wanted = [words for mode in Mode for words in (GAMES[mode][0], *rules.STEPS[mode])]
    places = [written.index(gettext(words).format(**rules.NUMBERS)) for words in wanted]
    assert all(one < following for one, following in pairwise(places))


def test_the_pen_refuses_what_it_would_get_wrong():
    pen = Pen("", ENGLISH)
    with pytest.raises(ValueError, match="no way to print"):
        pen.put(Veil("#000000"), (0, 0))
    with pytest.raises(ValueError, match="runs off the page"):
        pen.write("oink " * 50, (20, 250), 40, 4)
