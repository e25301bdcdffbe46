"""What the kill test accepts: a save one move ahead of the trace, and nothing worse."""

from contextlib import suppress
from copy import deepcopy

import msgspec
import pytest

from piggy_bank.family.family import Family
from piggy_bank.rules.modes import Mode
from piggy_bank.scenes.common.context import Context
from tools.harness.referee import KINDS, FaultError, Referee
from tools.harness.scenarios import SEATS, family_at


@pytest.mark.parametrize("mode", Mode)
def test_only_the_last_record_may_be_lost(start, monkeypatch, mode):
    history, keep = [(None, Family())], Context.keep

    def note(context, event=None):
        if event:
            history.append((msgspec.to_builtins(event), deepcopy(context.family)))
        return keep(context, event)

    def pick(ways):
        """Carefully in Together, so that it comes to a swap."""
        game = puppet.family.match and puppet.family.match.game
        careful = game and game.together and ways[0].startswith("card-") and game.fitting
        return f"card-{game.fitting[0]}" if careful else min(ways)

    monkeypatch.setattr(Context, "keep", note)
    puppet = start(family_at(SEATS[3], "fives", 2, mode), size=(320, 180))
    puppet.play_until(lambda: puppet.scene == "winner", pick)
    records, saves = zip(*history, strict=True)
    assert {record["kind"] for record in records[1:]} == {*KINDS} - (
        {"break"} if mode is Mode.TOGETHER else {"swap", "score"}
    )

    def accepts(traced, family):
        referee = Referee()
        referee.follow(records[1 : traced + 1])
        referee.catch_up(family)
        with suppress(FaultError):
            referee.check(family)
            return True
        return False

    for traced in range(1, len(records) - 2):
        verdicts = [accepts(traced, family) for family in saves[traced - 1 : traced + 3]]
        assert verdicts == [False, True, True, False]
    assert accepts(0, saves[1])
    assert accepts(len(records) - 2, saves[-1])
