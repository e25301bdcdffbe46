from tests.witness.activities import heard, terms


def solve(sights, said):
    [card], bank = sights[-1].cards, sights[-1].bank()
    assert terms(sights[-1]) == [bank.inside, card.face]
    assert bank.holds == sights[-1].bank_card == heard(said, "holds #")
    return bank.inside + card.face <= bank.holds
