"""An example of each rule in docs/rules.md."""

from collections import Counter

import pytest
from msgspec.structs import replace

from piggy_bank.rules.cards import DECKS, Special
from piggy_bank.rules.events import Began, Broke, Played, Won
from piggy_bank.rules.game import IllegalMoveError, Phase, coin_choices, new_game
from piggy_bank.rules.moves import deal, finish, pay, play
from piggy_bank.rules.sums import Sum

PIG_OUT, OINK_OINK = Special


def begun(players=2, youngest=0, seed=1):
    return new_game("classic", players, 4, youngest, seed)[0]


def holding(*hand, total, players=2, turn=0, **changes):
    """A round with a bank of 10, in which everyone holds `hand`."""
    game, _ = deal(begun(players))
    banks = DECKS["classic"].bank_cards
    return replace(game, banks=banks, hands=(hand,) * players, total=total, turn=turn, **changes)


def broken_by(seat, coins, leader=0):
    """A game in which `seat` has just broken the bank, and has yet to pay."""
    game = holding(5, total=10, players=len(coins), turn=seat, coins=coins, leader=leader)
    return play(game, 0)[0]


# The box


@pytest.mark.parametrize(
    ("name", "coin_cards", "bank_cards", "highest_total"),
    [
        ("little", {1: 14, 2: 13, 3: 13}, [5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10], 13),
        ("classic", dict.fromkeys([1, 2, 3, 4, 5], 8), range(10, 21), 25),
        ("fives", dict.fromkeys([5, 10, 15, 20], 10), range(25, 76, 5), 95),
    ],
)
def test_what_each_deck_holds(name, coin_cards, bank_cards, highest_total):
    deck = DECKS[name]
    assert Counter(deck.cards) == {**coin_cards, PIG_OUT: 2, OINK_OINK: 2}
    assert (len(deck.cards), len(deck.bank_cards)) == (44, 11)
    assert sorted(deck.bank_cards) == list(bank_cards)
    assert max(deck.bank_cards) + max(deck.coin_cards) == highest_total


def test_coins_are_counted_on_from_the_total():
    assert list(Sum(7, 3).counted()) == [8, 9, 10]
    assert list(Sum(20, 15).counted(unit=5)) == [25, 30, 35]


def test_a_sum_can_take_away():
    taking = Sum.between(7, 4)
    assert (taking.takes_away, taking.size, taking.after, str(taking)) == (True, 3, 4, "7-3")
    assert list(taking.counted()) == [6, 5, 4]


# Setting up


def test_everyone_gets_the_same_gold():
    game, began = new_game("little", players=3, coins=6, youngest=0, seed=1)
    assert game.coins == (6, 6, 6)
    assert began == Began("little", (6, 6, 6))


def test_the_gold_goes_as_far_as_18_coins():
    assert [coin_choices(players) for players in (2, 3, 4)] == [(2, 4, 6, 8), (2, 4, 6), (2, 4)]


def test_any_piggy_bank_card_may_be_turned_up():
    assert {begun(seed=seed).bank for seed in range(100)} == set(DECKS["classic"].bank_cards)


def test_five_cards_each_and_one_turned_up_to_start_the_total():
    game, dealt = deal(begun(players=3))
    assert [len(hand) for hand in game.hands] == [5, 5, 5]
    assert len(game.stock) == 44 - 15 - 1
    assert game.pile == (game.total,) == (dealt.start,)
    assert (dealt.bank, dealt.hands) == (game.bank, game.hands)


def test_the_card_turned_up_is_always_a_coin_card():
    assert {deal(begun(seed=seed))[1].start for seed in range(200)} == {1, 2, 3, 4, 5}


def test_the_youngest_plays_first():
    game, dealt = deal(begun(players=3, youngest=2))
    assert game.turn == dealt.first == 2


def test_the_seed_decides_the_deal():
    assert deal(begun(seed=1)) == deal(begun(seed=1)) != deal(begun(seed=2))


# A turn


def test_a_coin_card_adds_its_value_and_the_card_drawn_takes_its_place():
    before = holding(1, 3, 5, total=4)
    game, played = play(before, 1)
    assert played == Played(seat=0, card=3, total=7, drew=before.stock[0])
    assert game.hands == ((1, played.drew, 5), (1, 3, 5))
    assert (game.pile, game.stock) == ((*before.pile, 3), before.stock[1:])


@pytest.mark.parametrize(
    ("card", "total", "after"),
    [(3, 7, 10), (PIG_OUT, 2, 10), (PIG_OUT, 10, 10), (OINK_OINK, 10, 0), (OINK_OINK, 0, 0)],
)
def test_cards_that_leave_the_bank_whole(card, total, after):
    game, _ = play(holding(card, total=total), 0)
    assert (game.total, game.phase) == (after, Phase.PLAY)


def test_turns_go_round_in_seat_order():
    turns = [play(holding(1, total=1, players=3, turn=seat), 0)[0].turn for seat in range(3)]
    assert turns == [1, 2, 0]


def test_breaking_the_bank_is_legal_when_another_card_fits_and_draws_nothing():
    before = holding(1, 2, total=9)
    game, played = play(before, 1)
    assert played == Played(seat=0, card=2, total=11, drew=None)
    assert (game.phase, game.hand, game.stock) == (Phase.PAY, (1,), before.stock)


def test_an_empty_stock_is_made_anew_from_all_but_the_top_of_the_pile():
    game, played = play(holding(5, total=3, stock=(), pile=(4, OINK_OINK, 1, 2)), 0)
    assert (game.pile, game.total) == ((5,), 8)
    assert Counter([played.drew, *game.stock]) == Counter([4, OINK_OINK, 1, 2])


def test_the_last_card_of_the_stock_is_drawn_as_usual():
    game, played = play(holding(5, total=3, stock=(4,), pile=(1, 2)), 0)
    assert (played.drew, game.stock, game.pile) == (4, (), (1, 2, 5))


# End of a round


def test_whoever_breaks_the_bank_gives_up_a_coin_to_nobody():
    game, broke = pay(broken_by(1, coins=(4, 4, 4)))
    assert broke == Broke(seat=1, coins=(4, 3, 4))
    assert (game.coins, game.phase) == ((4, 3, 4), Phase.DEAL)


def test_the_piggy_bank_card_goes_to_the_bottom_of_its_pile():
    game, _ = pay(broken_by(0, coins=(4, 4)))
    assert game.banks == (*range(11, 21), 10)


def test_every_card_is_shuffled_again_hands_too():
    first, _ = deal(begun())
    second, _ = deal(pay(replace(first, phase=Phase.PAY))[0])
    assert second.hands != first.hands
    assert len(second.stock) == len(first.stock)


@pytest.mark.parametrize("breaker", [0, 1, 2])
def test_the_lead_passes_on_whoever_broke_the_bank(breaker):
    game, _ = pay(broken_by(breaker, coins=(4, 4, 4), leader=1))
    assert deal(game)[1].first == 2


# End of the game


def test_the_most_gold_wins_once_a_player_has_none():
    game, _ = pay(broken_by(0, coins=(1, 2, 3)))
    game, won = finish(game)
    assert (won, game.phase) == (Won(seat=2), Phase.OVER)


def test_a_tie_is_played_on_by_everyone_who_still_has_gold():
    game, _ = pay(broken_by(1, coins=(3, 1, 1, 3)))
    assert game.tied
    game, dealt = deal(game)
    assert [len(hand) for hand in dealt.hands] == [5, 0, 5, 5]


def test_the_lead_and_the_turn_skip_a_seat_with_no_gold():
    assert pay(broken_by(1, coins=(3, 1, 3), leader=0))[0].leader == 2
    assert play(holding(1, total=1, players=3, coins=(3, 0, 3)), 0)[0].turn == 2


@pytest.mark.parametrize(("breaker", "phase"), [(0, Phase.FINISH), (2, Phase.DEAL)])
def test_a_tie_lasts_until_one_player_alone_has_the_most(breaker, phase):
    assert pay(broken_by(breaker, coins=(3, 0, 2, 3)))[0].phase is phase


# Illegal moves


@pytest.mark.parametrize("place", [-1, 5])
def test_a_card_that_is_not_in_the_hand_cannot_be_played(place):
    game, _ = deal(begun())
    with pytest.raises(IllegalMoveError, match=f"seat 0 has no card at place {place}"):
        play(game, place)
    assert game == deal(begun())[0]


@pytest.mark.parametrize("phase", Phase)
def test_a_move_out_of_its_time_changes_nothing(phase):
    moves = {"deal": deal, "play": lambda game: play(game, 0), "pay": pay, "finish": finish}
    game = holding(1, total=1, phase=phase)
    for name in moves.keys() - {phase.value}:
        with pytest.raises(IllegalMoveError, match=f"cannot {name} now"):
            moves[name](game)
    assert game == holding(1, total=1, phase=phase)


@pytest.mark.parametrize(
    ("deck", "players", "coins", "youngest", "message"),
    [
        ("tens", 2, 4, 0, "no deck 'tens'"),
        ("classic", 1, 4, 0, "2 to 4 players, not 1"),
        ("classic", 5, 2, 0, "2 to 4 players, not 5"),
        ("classic", 2, 3, 0, "gold coins, not 3"),
        ("classic", 4, 6, 0, "2 or 4 gold coins, not 6"),
        ("classic", 2, 4, 2, "no seat 2"),
    ],
)
def test_an_impossible_setup_is_refused(deck, players, coins, youngest, message):
    with pytest.raises(IllegalMoveError, match=message):
        new_game(deck, players, coins, youngest, seed=1)
