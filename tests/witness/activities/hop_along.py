from pygame import FRect

from tests.witness.activities import heard


def solve(sights, said):
    sight = sights[-1]
    [frog] = sight.art("places/pond/frog")
    pads = sorted(
        (m.at[0], int(m.text)) for m in sight.within(FRect(0, 620, 1280, 100)).marks if m.text
    )
    start = min(range(len(pads)), key=lambda pad: abs(pads[pad][0] - frog.at[0]))
    hops = len(sight.art("places/pond/hop")) - len(sight.art("places/pond/hop-back"))
    here, there = pads[start][1], pads[start + hops][1]
    assert (here, abs(hops)) == (heard(said, "frog is on #"), heard(said, "It takes #"))
    assert sight.sign == f"{here} {'+' if hops > 0 else '−'} {abs(there - here)} = ?"
    return there
