"""A question that a child is asked in a card game is a problem like any other."""

from collections.abc import Iterator

from piggy_bank.practice.problem import MissingPart, Problem, Total, span
from piggy_bank.practice.skills import SKILLS
from piggy_bank.practice.strategies import ROW
from piggy_bank.rules.cards import Deck
from piggy_bank.rules.sums import Sum


class TableTotal(Total, frozen=True):
    name = "table"


class TableGap(MissingPart, frozen=True):
    """How many more will fill it?"""

    name = "table"


def table_total(sum_: Sum, deck: Deck) -> TableTotal:
    highest = max(deck.bank_cards) if sum_.takes_away else deck.highest_total
    return TableTotal(sum_, _skill(Total, sum_, deck), span(0, highest, deck.unit))


def table_gap(sum_: Sum, deck: Deck) -> TableGap:
    return TableGap(sum_, _skill(MissingPart, sum_, deck), span(0, ROW * deck.unit, deck.unit))


def every_question(deck: Deck) -> Iterator[Problem]:
    """Each Coin card on each total of a whole bank, unless it takes more than there is."""
    cards = sorted({*deck.coin_cards})
    for total in span(0, max(deck.bank_cards), deck.unit):
        for card in cards:
            yield table_total(adding := Sum(total, card), deck)
            if card <= total:
                yield table_total(Sum(total, -card), deck)
            if adding.after in deck.bank_cards:
                yield table_gap(adding, deck)


def _skill(form: type[Problem], sum_: Sum, deck: Deck) -> str:
    """It counts towards the first skill that asks the same, from the second level on."""
    asking = (
        skill.id
        for skill in SKILLS.values()
        if skill.level > 1 and skill.numerals.step == deck.unit
        for kind, facts in skill.forms.items()
        if issubclass(kind, form) and sum_ in facts
    )
    return next(asking, "")
