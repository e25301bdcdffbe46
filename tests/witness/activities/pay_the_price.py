from tests.witness.activities import heard, terms
from tests.witness.activities.ten_and_some import built

__all__ = ["built", "solve"]


def solve(sights, said):
    [tag] = sights[-1].art("places/market/price-tag")
    price = sights[-1].with_(tag)
    assert price.numerals == terms(sights[-1]) == [heard(said, "costs #")]
    assert len(price.loose_coins) in (0, *price.numerals)
    return price.numerals[0]
