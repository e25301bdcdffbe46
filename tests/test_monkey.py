"""A short toddler test, and proof that its referee notices foul play."""

import pytest

from piggy_bank.family.people import Help
from piggy_bank.rules.modes import Mode
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.pause import Pause
from tools.harness.monkey import Monkey
from tools.harness.referee import KINDS, FaultError, Referee
from tools.harness.scenarios import SEATS, family_at

SCENES = [
    "title",
    "setup",
    "options",
    "picker",
    "animals",
    "age",
    "tutorial",
    "table",
    "round_end",
    "winner",
    *("farm", "practice", "stall", "delivery", "wardrobe", "free_bank"),
    "pause",
    "question",
    "gate",
]


def test_the_monkey_goes_everywhere_and_breaks_nothing(tmp_path):
    monkey = Monkey(tmp_path, seed=1)
    everything = {
        *(f"scene {name}" for name in SCENES),
        *(f"players {players}" for players in SEATS),
        *(f"mode {mode}" for mode in Mode),
        *(f"help {kind}" for kind in Help),
    }
    monkey.run(150_000, enough=everything)
    assert set(monkey.seen) >= everything


def test_the_monkey_notices_a_lost_save(tmp_path, monkeypatch):
    keep = Context.keep

    def forget(context, event=None):
        context.store._saving = False
        return keep(context, event)

    monkeypatch.setattr(Context, "keep", forget)
    with pytest.raises(FaultError, match="not kept"):
        Monkey(tmp_path, seed=2).run(30_000)


def test_the_monkey_notices_a_dead_end(tmp_path, monkeypatch):
    monkeypatch.setattr(Pause, "close", lambda pause: None)
    with pytest.raises(FaultError, match="dead end"):
        Monkey(tmp_path, seed=2).run(30_000)


@pytest.mark.parametrize("mode", Mode)
def test_the_referee_notices_any_record_that_is_missing_repeated_or_wrong(start, mode):
    puppet = start(family_at(SEATS[3], coins=2, mode=mode), size=(320, 180))
    puppet.play_until(lambda: puppet.scene == "winner", min)
    records = puppet.records(*KINDS)

    def review(records):
        referee = Referee()
        referee.follow(records)
        referee.check(puppet.family)

    review(records)
    for index, record in enumerate(records):
        fouls = [[], [record, record]]
        if record["kind"] == "play":
            fouls += [[record | {field: record[field] + 1}] for field in ("seat", "total")]
        for foul in fouls:
            with pytest.raises(FaultError):
                review([*records[:index], *foul, *records[index + 1 :]])
