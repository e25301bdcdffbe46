from tests.witness.activities import heard, terms


def solve(sights, said):
    start, total = terms(sights[-1])
    assert sights[-1].bank_card == total == heard(said, "holds #")
    assert start == heard(said, "already has #")
    assert sights[-1].bank(sights[-1].coin_worth) in (None, (total, start, 0))
    return total - start
