"""Scripts, and the ways of putting them together."""

import pytest

from piggy_bank.stage.timeline import (
    Timeline,
    after,
    during,
    in_turn,
    staggered,
    together,
    until,
    wait,
)

TICK = 0.25


def run(script):
    """Give the seconds that `script` takes."""
    timeline, seconds = Timeline(), 0
    timeline.start(script)
    while timeline.running:
        timeline.advance(TICK)
        seconds += TICK
    return seconds


def noting(notes, name, seconds):
    notes.append(f"{name} begins")
    try:
        yield from wait(seconds)
        notes.append(f"{name} ends")
        return name
    except GeneratorExit:
        notes.append(f"{name} is stopped")


@pytest.mark.parametrize(
    ("script", "seconds"),
    [
        (wait(0), 0),
        (wait(1), 1),
        (after(1, wait(2)), 3),
        (in_turn(wait(1), wait(0), wait(2)), 3),
        (together(), 0),
        (together(wait(1), wait(3), wait(2)), 3),
        (staggered(0.5, [wait(1), wait(1), wait(1)]), 2),
        (during(wait(1), wait(5)), 1),
        (during(wait(2), wait(1)), 2),
        (until(lambda: True), 0),
    ],
)
def test_how_long_a_script_takes(script, seconds):
    assert run(script) == seconds


def test_a_script_begins_without_waiting_for_a_tick():
    notes = []
    Timeline().start(running := noting(notes, "a", 1))
    assert notes == ["a begins"]
    running.close()


def test_until_waits_for_its_condition():
    timeline, ready = Timeline(), []
    timeline.start(until(lambda: ready))
    timeline.advance(1000)
    assert timeline.running
    ready.append(True)
    timeline.advance(0)
    assert not timeline.running


def test_during_gives_the_result_and_stops_all_that_ran_beside_it():
    notes = []
    nested = noting(notes, "b", 5)  # held here, so that only a real stop can end it

    def script():
        notes.append((yield from during(noting(notes, "a", 1), together(nested))))

    run(script())
    assert notes == ["a begins", "b begins", "a ends", "b is stopped", "a"]


def test_a_script_started_within_a_tick_is_not_given_that_tick():
    timeline, late = Timeline(), wait(1)

    def starter():
        yield
        timeline.start(late)

    timeline.start(starter())
    timeline.advance(1)
    assert timeline.running == [late]


def test_an_error_in_a_script_is_never_swallowed():
    def broken():
        yield
        raise KeyError

    with pytest.raises(KeyError):
        run(during(wait(1), together(broken())))
