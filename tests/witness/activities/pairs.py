from tests.witness.activities import heard, terms


def solve(sights, said):
    [total], cards = terms(sights[-1]), sorted(card.face for card in sights[-1].cards)
    assert total == heard(said, "that make #")
    assert {one + other for one, other in zip(cards, reversed(cards), strict=True)} == {total}
    return total
