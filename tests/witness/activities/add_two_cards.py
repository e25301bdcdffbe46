from tests.witness.activities import terms


def solve(sights, said):
    cards, bank = [card.face for card in sights[-1].cards], sights[-1].bank()
    assert cards == terms(sights[-1])
    assert not bank or bank.inside == sum(cards)
    return sum(cards)
