from tests.witness.activities import heard, terms


def solve(sights, said):
    apples = len(sights[-1].art("places/orchard/apple"))
    assert [apples] == terms(sights[-1]) == [heard(said, "Share out #")]
    return apples
