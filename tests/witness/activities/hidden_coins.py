from tests.witness.activities import heard


def solve(sights, said):
    at_first, now = max(len(sight.loose_coins) for sight in sights), len(sights[-1].loose_coins)
    assert at_first == heard(said, "Here are #")
    assert sights[-1].sign == f"{now} + ? = {at_first}"
    return at_first - now
