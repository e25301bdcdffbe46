from tests.witness.activities import heard


def solve(sights, said):
    left = sights[-1].bank().inside
    taken = len(sights[-1].loose_coins) - left
    assert sights[-1].sign == f"{left + taken} − {taken} = ?"
    assert (left + taken, taken) == (heard(said, "start with #"), heard(said, "Take away #"))
    return left
