"""Every problem can be said and shown, and only knowing the sum finds its answer."""

from collections import Counter
from random import Random

import pytest

from piggy_bank.practice.levels import LEVELS, Activity, level_numbered
from piggy_bank.practice.problems import candidates, table_problem
from piggy_bank.practice.progress import Progress
from piggy_bank.practice.sitting import next_problem
from piggy_bank.rules.cards import DECKS

each_level = pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.aim)


def every_problem(level):
    rng = Random(1)
    return {p for drill in level.drills for _ in range(60) for p in candidates(level, drill, rng)}


def assert_even(outcomes, kinds):
    counts = Counter(outcomes)
    assert len(counts) == kinds
    assert all(abs(count / len(outcomes) - 1 / kinds) < 0.08 for count in counts.values()), counts


def test_levels_are_numbered_from_1():
    assert [level.number for level in LEVELS] == [1, 2, 3, 4, 5, 6]
    for missing in (0, -1, 7):
        with pytest.raises(ValueError, match="no level"):
            level_numbered(missing)


def test_every_fact_of_the_grid_can_be_learnt():
    added = {
        p.fact for level in LEVELS[1:] for p in every_problem(level) if p.activity is Activity.ADD
    }
    assert added >= {(a, b) for a in range(1, 11) for b in range(1, 11)}


@each_level
def test_the_voice_can_say_every_sum(level):
    for p in every_problem(level):
        if p.activity is Activity.HOW_MANY:
            assert p.unit == 1 and p.start == 0 and 1 <= p.added <= 10
        elif p.unit == 5:
            assert p.start in range(5, 71, 5) and p.added in (5, 10, 15, 20)
        else:
            assert 1 <= p.start <= 19 and 1 <= p.added <= (10 if p.start <= 10 else 5)


@each_level
def test_the_screen_can_show_every_problem(level):
    for p in every_problem(level):
        if p.unit == 5:
            assert p.bank in range(25, 76, 5)
        elif p.activity is Activity.FILL:
            assert 3 <= p.bank <= 20
        elif p.activity is Activity.FIT:
            assert 5 <= p.bank <= 20 and p.added <= 5
        else:
            assert p.bank in (5, 10, 20)
        assert (p.start if p.activity is Activity.FIT else p.total) <= p.bank
        if p.activity is Activity.HOP:
            assert 1 <= p.added // p.unit <= 5


@each_level
def test_wrong_choices_are_near_misses(level):
    for p in every_problem(level):
        if p.activity is Activity.FIT:
            assert p.choices == (True, False)
            assert p.answer is (p.total <= p.bank)
            assert abs(p.total - p.bank) <= 2 * p.unit
            continue
        assert len(set(p.choices)) == 3 and p.answer in p.choices
        assert all(abs(choice - p.answer) in (0, p.unit, 2 * p.unit) for choice in p.choices)
        if p.activity is Activity.FILL:
            assert p.start + p.answer == p.bank
            assert set(p.choices) <= set(range(1, 11) if p.unit == 1 else (5, 10, 15, 20))
        else:
            assert p.answer == p.start + p.added
            assert min(p.choices) >= 0 and max(p.choices) <= p.bank


@each_level
def test_neither_place_nor_rank_gives_the_answer_away(level):
    rng, progress, asked = Random(2), Progress(level=level.number), []
    for count in range(3200):
        asked.append(next_problem(progress, 5, asked[count - count % 8 :], rng))
    for activity in {drill.activity for drill in level.drills}:
        problems = [p for p in asked if p.activity is activity]
        kinds = len(problems[0].choices)
        assert_even([p.choices.index(p.answer) for p in problems], kinds)
        assert_even([sorted(p.choices).index(p.answer) for p in problems], kinds)


@pytest.mark.parametrize("name", DECKS)
def test_any_sum_at_the_table_can_be_asked(name):
    deck, rng = DECKS[name], Random(3)
    problems = [
        table_problem(total, card, bank, deck.unit, 3, rng)
        for bank in deck.bank_cards
        for total in range(0, bank + 1, deck.unit)
        for card in deck.coin_cards
    ]
    for p in problems:
        assert p.activity is Activity.ADD and p.answer == p.start + p.added
        assert len(set(p.choices)) == 3 and p.answer in p.choices
        assert all(c >= 0 and abs(c - p.answer) in (0, p.unit, 2 * p.unit) for c in p.choices)
    assert_even([p.choices.index(p.answer) for p in problems], 3)
    assert_even([sorted(p.choices).index(p.answer) for p in problems], 3)
