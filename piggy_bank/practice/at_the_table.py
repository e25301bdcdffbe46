"""A total that a child gives in the card game is a problem like any other."""

from piggy_bank.practice.problem import Total, span
from piggy_bank.practice.skills import SKILLS
from piggy_bank.rules.cards import Deck
from piggy_bank.rules.sums import Sum


class TableTotal(Total, frozen=True):
    name = "table"


def table_total(sum_: Sum, deck: Deck) -> TableTotal:
    """It counts towards the first skill that asks the same sum, from the second level on."""
    asking = (
        skill.id
        for skill in SKILLS.values()
        if skill.level > 1 and skill.numerals.step == deck.unit
        for kind, facts in skill.forms.items()
        if issubclass(kind, Total) and sum_ in facts
    )
    return TableTotal(sum_, next(asking, ""), span(0, deck.highest_total, deck.unit))
