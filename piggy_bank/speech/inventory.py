"""The list of everything that can be said. It drives the rendering and the coverage test."""

from collections.abc import Iterable, Iterator
from itertools import product, starmap

from piggy_bank.rules.cards import DECKS
from piggy_bank.rules.sums import Sum
from piggy_bank.speech import lines
from piggy_bank.speech.line import Line

# Practice goes beyond the decks: any two addends to 10, and banks as small as 3.
ADDENDS = range(1, 11)
PRACTICE_BANKS = range(3, 21)
PRACTICE_OVERFLOWS = [(bank + over, bank) for bank in range(5, 21) for over in range(1, 6)]
HOPS = range(1, 6)

COUNTED = (*range(26), *range(30, 96, 5))
STARTS = (*range(1, 20), *range(20, 71, 5))
GOLD = range(9)
STARTING_GOLD = (2, 4, 6, 8)


def every_line() -> list[Line]:
    """Each line once, always in the same order."""
    return list(dict.fromkeys([*_lines_in(vars(lines).values()), *_lines_with_numbers()]))


def _lines_in(values: Iterable[object]) -> Iterator[Line]:
    for value in values:
        if isinstance(value, Line):
            yield value
        elif isinstance(value, tuple):
            yield from _lines_in(value)
        elif isinstance(value, dict):
            yield from _lines_in(value.values())


def _lines_with_numbers() -> Iterator[Line]:
    banks = {bank for deck in DECKS.values() for bank in deck.bank_cards}
    sums = sorted({*starmap(Sum, (*_table_sums(), *product(ADDENDS, ADDENDS)))})
    overflows = sorted({*_table_overflows(), *PRACTICE_OVERFLOWS})
    yield from map(lines.number, COUNTED)
    yield from map(lines.whole_sum, sums)
    yield from map(lines.what_is, sums)
    yield from (lines.more_than(total, bank) for total, bank in overflows)
    yield from map(lines.bank_holds, sorted(banks.union(PRACTICE_BANKS)))
    yield from map(lines.pig_out, sorted(banks))
    yield from map(lines.start_with, STARTS)
    yield from map(lines.already_in, STARTS)
    yield from map(lines.hop_on, HOPS)
    yield from map(lines.gold_each, STARTING_GOLD)
    yield from map(lines.gold_coins, GOLD)


def _table_sums() -> Iterator[tuple[int, int]]:
    """Each total that leaves a bank whole, with each Coin card."""
    for deck in DECKS.values():
        yield from product(range(0, max(deck.bank_cards) + 1, deck.unit), set(deck.coin_cards))


def _table_overflows() -> Iterator[tuple[int, int]]:
    """Each total that can break a bank, with that bank."""
    for deck in DECKS.values():
        for bank, over in product(deck.bank_cards, range(0, max(deck.coin_cards), deck.unit)):
            yield bank + deck.unit + over, bank
