from pygame import FRect

from tests.witness.activities import count


def solve(sights, said):
    baskets = [sights[-1].within(FRect(x - 165, 400, 330, 170)) for x in (400, 740)]
    left, right = ((one.numerals or [count(one, "orchard/apple")])[0] for one in baskets)
    more = "more" in said[-1]
    heap = sights[-1].within(FRect(356, 0, 568, 150)).art("places/orchard/apple")
    assert (len(heap) > 1) == more
    return (left > right) == more
