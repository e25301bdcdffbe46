from tests.witness.activities import count


def solve(sights, said):
    assert (sights[-1].sign, count(sights[-1], "hen-house/egg")) == ("?", 0)
    return max(count(sight, "hen-house/egg") for sight in sights)
