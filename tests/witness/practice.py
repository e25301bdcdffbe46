"""Each problem is solved from the screen alone, and must come to the answer that is claimed."""

from pygame import FRect

from tools.harness.sight import Sight

ANSWERS = FRect(0, 520, 1280, 200)


def check_answers(sight: Sight, puppet):
    """Each choice shows what it stands for."""
    for name, rect in puppet.targets.items():
        choice, shown = name.removeprefix("answer-"), sight.within(FRect(rect))
        if choice.isdigit():
            assert shown.numerals[0] == int(choice)
        elif choice in ("yes", "no") and puppet.scene == "practice":
            icons = {mark.art for mark in shown.marks if mark.art.startswith("icons/")}
            assert icons == {f"icons/{choice}", "icons/fits" if choice == "yes" else "icons/spills"}


def check_problem(sight, puppet):
    for card in sight.cards:
        assert card.coins in (card.face, 0)
    activity = puppet.records("activity")[-1]
    assert SOLVERS[activity["name"]](sight) == activity["answer"]
    return activity["name"]


def _terms(sight):
    return [int(term) for term in sight.sign.split() if term.isdigit()]


def _laid(sight):
    return [card.face for card in sight.cards if not ANSWERS.collidepoint(card.at)]


def how_many(sight):
    assert sight.sign == "?"
    return sight.bank().inside


def add(sight):
    assert _laid(sight) == _terms(sight)
    return sum(_laid(sight))


def hop(sight):
    return sum(_terms(sight))


def fill(sight):
    start, total = _terms(sight)
    assert sight.bank_card == total
    assert sight.bank(5 if total > 20 else 1) in (None, (total, start, 0))
    return total - start


def fit(sight):
    start, card = _terms(sight)
    assert _laid(sight) == [card]
    assert sight.bank(5 if sight.bank_card > 20 else 1) in (None, (sight.bank_card, start, 0))
    return start + card <= sight.bank_card


SOLVERS = {solver.__name__: solver for solver in (how_many, add, hop, fill, fit)}
