"""Each problem is solved from the screen alone, and must come to the answer that is claimed."""

from importlib import import_module

from pygame import FRect

from tools.harness.sight import Sight


def check_answers(sight: Sight, puppet):
    """Each choice shows what it stands for."""
    for name, rect in puppet.targets.items():
        choice, shown = name.removeprefix("answer-"), sight.within(FRect(rect))
        if choice.isdigit():
            assert shown.numerals[-1] == int(choice)
        elif choice in ("yes", "no") and puppet.scene == "practice":
            icons = {mark.art for mark in shown.marks if mark.art.startswith("icons/")}
            assert icons == {f"icons/{choice}", "icons/fits" if choice == "yes" else "icons/spills"}


def check_problem(sights, said, puppet):
    """Before the first try."""
    for card in sights[-1].cards:
        assert card.coins in (card.face, 0)
    activity = puppet.records("activity")[-1]
    answer = _reader(activity).solve(sights, said)
    assert answer == activity["answer"]
    right = [name for name in puppet.right_ways() if name.startswith("answer-")]
    if isinstance(answer, bool):
        assert (
            right in (["answer-yes"], ["answer-left"])
            if answer
            else right in (["answer-no"], ["answer-right"])
        )
    elif right:
        assert right == [f"answer-{answer}"]
    return activity["name"]


def check_the_bell(sight, puppet):
    """It is right to ring it just when the answer has been built."""
    activity = puppet.records("activity")[-1]
    if built := getattr(_reader(activity), "built", None):
        assert (built(sight) == activity["answer"]) == ("done" in puppet.right_ways())


def _reader(activity):
    return import_module(f"tests.witness.activities.{activity['name']}")
