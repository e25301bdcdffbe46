from tests.witness.activities import count, heard, terms


def solve(sights, said):
    [card] = sights[-1].art("places/hen-house/order-card")
    order = sights[-1].with_(card)
    assert order.numerals == terms(sights[-1]) == [heard(said, "I need #")]
    assert len(order.art("places/hen-house/egg")) in (0, *order.numerals)
    return order.numerals[0]


def built(sight):
    return count(sight, "hen-house/egg")
