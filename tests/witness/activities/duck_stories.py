from tests.witness.activities import count, heard


def solve(sights, said):
    ducks, before = count(sights[-1], "pond/duck", "pond/duck-new"), heard(said, "# ducks? .* swim")
    if "hiding" in said[-1]:
        in_all = heard(said, "There are # in all")
        assert (ducks, sights[-1].sign) == (before, f"{before} + ? = {in_all}")
        return in_all - ducks
    moved = heard(said, r"(?:Here comes? |^(?=.*away))#")
    assert abs(ducks - before) == moved
    assert sights[-1].sign == f"{before} {'+' if ducks > before else '−'} {moved} = ?"
    return ducks
