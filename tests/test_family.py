"""Tables, and what a save knows about the people at them."""

import pytest

from piggy_bank.family.family import Family
from piggy_bank.family.people import Age, Animal
from piggy_bank.family.seats import Match, Table
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.game import new_game

SHEEP, COW, CAT = Animal.SHEEP, Animal.COW, Animal.CAT
GENTLE, STEADY, CLEVER = Pig


def results(family, table, *winners):
    return [family.record_result(table, table.seats.index(winner)) for winner in winners]


AGAINST_PENNY = Table((SHEEP, GENTLE))


def children(*animals):
    family = Family()
    for animal in animals or (SHEEP, COW, CAT):
        family.welcome(animal, Age.FIVE).newcomer = False
    return family


def test_the_first_person_is_seated_against_the_gentle_pig():
    assert children(CAT).table == Table((CAT, GENTLE), "classic", 4)


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"seats": (SHEEP,)}, "2 to 4 seats"),
        ({"seats": (SHEEP, COW, *Pig)}, "2 to 4 seats"),
        ({"seats": (SHEEP, SHEEP)}, "different"),
        ({"seats": (SHEEP, "wolf")}, "animal or pig"),
        ({"seats": (GENTLE, STEADY)}, "at least one person"),
        ({"deck": "tens"}, "no deck"),
        ({"seats": (SHEEP, COW, CAT), "coins": 8}, "cannot have 8"),
    ],
)
def test_an_impossible_table_cannot_be_made(setup, message):
    with pytest.raises(ValueError, match=message):
        Table(**{"seats": (SHEEP, GENTLE), **setup})


def test_the_youngest_is_a_person_and_equal_ages_go_by_seat():
    family, table = children(), Table((GENTLE, COW, CAT, SHEEP))
    assert [person.animal for person in family.people_at(table)] == [COW, CAT, SHEEP]
    assert family.youngest_seat(table) == 1
    family.people[COW].age = Age.GROWN_UP
    assert family.youngest_seat(table) == 2
    assert family.youngest_seat(Table((GENTLE, COW))) == 1
    assert [child.animal for child in family.children] == [SHEEP, CAT]


@pytest.mark.parametrize(
    ("age", "deck"), [(4, "little"), (5, "classic"), (6, "classic"), (7, "fives"), (18, "classic")]
)
def test_the_youngest_suggests_the_deck(age, deck):
    family = children()
    family.people[COW].age, family.people[CAT].age = Age.GROWN_UP, Age(age)
    assert family.suggested_deck(Table((COW, CAT))) == deck


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((COW, CAT, STEADY), (CAT, STEADY)),
        ((COW, CAT), (GENTLE, CAT)),
        ((STEADY, COW, CLEVER), (STEADY, CAT, CLEVER)),
        ((CAT, SHEEP), (CAT, SHEEP)),
        ((CAT, GENTLE), (CAT, GENTLE)),
    ],
)
def test_removing_a_person_leaves_a_table_that_can_play(before, after):
    family = children(COW, CAT, *[SHEEP] * (SHEEP in before))
    family.table = Table(before)
    family.remove(COW)
    assert (family.table.seats, COW in family.people) == (after, False)


def test_removing_a_person_ends_only_their_own_game_and_practice():
    match = Match(Table((COW, GENTLE)), new_game("classic", 2, 4, 0, seed=1)[0])
    family = children(COW, CAT)
    family.match, family.learner = match, COW
    family.remove(CAT)
    assert (family.match, family.learner) == (match, COW)
    family.remove(COW)
    assert family == Family()


def test_after_three_wins_in_a_row_the_next_pig_asks_and_the_count_starts_again():
    family = children()
    assert results(family, AGAINST_PENNY, *[SHEEP] * 4) == [
        None,
        None,
        STEADY,
        STEADY,
    ]  # until heard
    family.challenge_made(AGAINST_PENNY)
    assert results(family, AGAINST_PENNY, *[SHEEP] * 3) == [None, None, STEADY]


def test_a_loss_starts_the_count_again():
    assert not any(results(children(), AGAINST_PENNY, SHEEP, SHEEP, GENTLE, SHEEP, SHEEP))


def test_the_wins_must_be_against_the_same_strongest_pig():
    family = children()
    results(family, AGAINST_PENNY, SHEEP, SHEEP)
    assert results(family, Table((SHEEP, STEADY, GENTLE)), *[SHEEP] * 3) == [None, None, CLEVER]


def test_a_game_without_pigs_neither_counts_nor_breaks_the_run():
    family = children()
    results(family, AGAINST_PENNY, SHEEP, SHEEP)
    assert not any(results(family, Table((SHEEP, COW)), SHEEP, COW))
    assert results(family, AGAINST_PENNY, SHEEP) == [STEADY]


def test_nobody_asks_after_the_clever_pig_or_asks_a_grown_up():
    family = children()
    family.people[COW].age = Age.GROWN_UP
    assert not any(results(family, Table((SHEEP, CLEVER)), *[SHEEP] * 4))
    assert not any(results(family, Table((COW, GENTLE)), *[COW] * 4))


def test_an_invited_pig_takes_the_strongest_pigs_seat():
    table = Table((STEADY, COW, GENTLE), "little", 6)
    assert table.inviting(CLEVER) == Table((CLEVER, COW, GENTLE), "little", 6)
    assert table.inviting(GENTLE) == table
