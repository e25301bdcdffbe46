from pygame import FRect

from tests.witness.activities import heard, terms

TRAY = FRect(280, 420, 560, 186)


def solve(sights, said):
    if sights[-1].sign == "?":
        return built(sights[-1])
    assert terms(sights[-1]) == [heard(said, "I need #")]
    return terms(sights[-1])[0]


def built(sight):
    return sum(sight.within(TRAY).numerals) + len(sight.within(TRAY).loose_coins)
