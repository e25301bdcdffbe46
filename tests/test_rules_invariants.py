"""What holds at every step of every game, whoever plays it."""

from collections import Counter
from itertools import chain, islice, pairwise
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from piggy_bank.family.family import Family
from piggy_bank.family.people import Animal, Person
from piggy_bank.family.seats import Match, Table
from piggy_bank.rules.cards import DECKS
from piggy_bank.rules.events import Broke, Won
from piggy_bank.rules.game import Phase, coin_choices
from piggy_bank.storage.codec import decode, encode
from tools.simulate import play_out

TOO_MANY_STEPS = 2000

repeatably = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@st.composite
def games(draw):
    """Every step of one game, as the game and the event that led to it."""
    player = st.sampled_from(["tapper", "careful", "greedy", "steady"])
    seats = draw(st.lists(player, min_size=2, max_size=4))
    deck = draw(st.sampled_from(list(DECKS)))
    coins = draw(st.sampled_from(coin_choices(len(seats))))
    rng = Random(draw(st.integers(min_value=0)))
    return list(islice(play_out(seats, deck, coins, rng), TOO_MANY_STEPS))


@repeatably
@given(games())
def test_no_card_appears_or_vanishes(steps):
    for game, _ in steps:
        deck = DECKS[game.deck]
        assert Counter(game.banks) == Counter(deck.bank_cards)
        dealt = deck.cards if game.phase in (Phase.PLAY, Phase.PAY) else ()
        assert Counter(chain(*game.hands, game.stock, game.pile)) == Counter(dealt)


@repeatably
@given(games())
def test_gold_leaves_only_one_coin_at_a_time_from_whoever_broke_the_bank(steps):
    for (before, _), (after, event) in pairwise(steps):
        gold = list(before.coins)
        if isinstance(event, Broke):
            assert before.total > before.bank
            gold[before.turn] -= 1
        assert list(after.coins) == gold
        assert min(gold) >= 0


@repeatably
@given(games())
def test_every_game_ends_with_one_richest_player(steps):
    game, event = steps[-1]
    assert isinstance(event, Won)
    assert game.richest == (event.seat,)
    assert 0 in game.coins


@repeatably
@given(games())
def test_every_position_can_be_saved_and_read_back(steps):
    for game, _ in steps[:-1]:
        table = Table(tuple(Animal)[: len(game.coins)], game.deck, game.starting_coins)
        people = {animal: Person(animal) for animal in table.animals}
        family = Family(people=people, table=table, match=Match(table, game))
        assert decode(encode(family)).match.game == game
