"""The game keeps moving. These are seconds on the game's own clock, not timings."""

from statistics import mean

import pytest

from piggy_bank.rules.modes import Mode
from tools.harness.scenarios import SEATS, family_at
from tools.measure.pace import THREE_PIGS, measure


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(
    ("seats", "deck", "language"), [(SEATS[2], "classic", "en"), (THREE_PIGS, "fives", "es")]
)
def test_turns_and_rounds_keep_to_their_time(seats, deck, language, mode):
    family = family_at(seats, deck, mode=mode)
    family.settings.language = language
    seconds = measure(family, range(1))
    assert mean(seconds["pig's turn"]) <= (5.5 if mode is Mode.TOGETHER else 4)
    assert mean(seconds["person's turn"]) <= 6
    assert mean(seconds["round's end and deal"]) <= 12
    assert max(seconds["child's wait"]) <= 12
