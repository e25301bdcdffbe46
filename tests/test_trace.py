"""The traces of a game that is killed and resumed read as one game."""

import pytest

from piggy_bank.stage.promise import fulfil_last_promise, promise
from piggy_bank.stage.trace import Trace

PLAY = {"kind": "play", "seat": 0}
BEFORE, AFTER = "the game before the move", "the game after it"


@pytest.mark.parametrize("second_trace", ["first", "second"])
@pytest.mark.parametrize(
    ("saved", "written", "plays"), [(BEFORE, False, 0), (AFTER, False, 1), (AFTER, True, 1)]
)
def test_a_kill_between_a_save_and_its_record_parts_neither(
    tmp_path, second_trace, saved, written, plays
):
    first = Trace(tmp_path / "first.jsonl")
    first.write(**PLAY | {"seat": 1})
    promise(first, tmp_path, PLAY, AFTER)
    first.write("say", text="play")
    if written:
        first.write(**PLAY)
    first.close()
    for _ in range(2):
        second = Trace(tmp_path / f"{second_trace}.jsonl")
        fulfil_last_promise(second, tmp_path, saved)
        second.close()
    assert sum(path.read_text().count('"seat":0') for path in tmp_path.glob("*.jsonl")) == plays


def test_the_game_writes_a_record_that_a_kill_cut_off(start, monkeypatch):
    puppet = start()
    puppet.tap("go", "go")
    with monkeypatch.context() as patch:
        write = puppet.context.store.write
        patch.setattr(puppet.context.store, "write", lambda save, then=None: write(save))
        puppet.tap("skip")
    assert not puppet.records("game")
    assert len(start().records("game")) == 1


def test_without_a_trace_nothing_is_left_beside_the_save(tmp_path):
    promise(Trace(None), tmp_path, PLAY, AFTER)
    assert not [*tmp_path.iterdir()]
