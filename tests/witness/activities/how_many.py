from tests.witness.activities import count


def solve(sights, said):
    assert sights[-1].sign == "?"
    assert not any(line.isdigit() for line in said), "the voice counted for the child"
    return count(sights[-1], "hen-house/chick-counted")
