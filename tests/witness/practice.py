"""Each problem is solved from the screen alone, and must come to the answer that is claimed."""

from importlib import import_module

from pygame import FRect

from piggy_bank.widgets import palette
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


def check_the_light(sight, puppet):
    """When the way is lit, it is the one tap on offer that shines."""
    for light in (m for m in sight.marks if getattr(m.picture, "outline", None) == palette.GOLD):
        [way] = puppet.ways_on()
        assert puppet.targets[way].collidepoint(light.at)


def check_the_stars(sight, puppet):
    sitting = puppet.family.people[puppet.family.learner].progress.sitting
    if sitting and "hint" in puppet.targets:
        assert len(sight.within(FRect(100, 0, 256, 100)).art("effects/star")) == sitting.done


def check_the_bell(sight, puppet):
    """It is right to ring it just when the answer has been built."""
    activity = puppet.records("activity")[-1]
    if built := getattr(_reader(activity), "built", None):
        assert (built(sight) == activity["answer"]) == ("done" in puppet.right_ways())


def _reader(activity):
    return import_module(f"tests.witness.activities.{activity['name']}")
