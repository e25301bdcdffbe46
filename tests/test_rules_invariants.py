"""What holds at every step of every game, whoever plays it."""

from collections import Counter
from itertools import chain, islice, pairwise
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from piggy_bank.family.family import Family
from piggy_bank.family.people import Animal, Person
from piggy_bank.family.seats import Match, Table
from piggy_bank.pigs.view import view_of
from piggy_bank.rules.cards import DECKS, Special
from piggy_bank.rules.events import Broke, Played, Scored, Swapped, Won
from piggy_bank.rules.game import Phase, coin_choices
from piggy_bank.rules.modes import Mode, Side
from piggy_bank.rules.moves import play
from piggy_bank.storage.codec import decode, encode
from tools.simulate import play_out

TOO_MANY_STEPS = 2000
AGAINST_EACH_OTHER = Mode.ADD, Mode.TAKE_AWAY

repeatably = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@st.composite
def games(draw, modes=tuple(Mode)):
    """Every step of one game, as the game and the event that led to it."""
    player = st.sampled_from(["tapper", "careful", "greedy", "filler", "steady"])
    seats = draw(st.lists(player, min_size=2, max_size=4))
    deck = draw(st.sampled_from(list(DECKS)))
    coins = draw(st.sampled_from(coin_choices(len(seats))))
    rng = Random(draw(st.integers(min_value=0)))
    return list(
        islice(play_out(seats, deck, coins, rng, draw(st.sampled_from(modes))), TOO_MANY_STEPS)
    )


@repeatably
@given(games())
def test_no_card_appears_or_vanishes(steps):
    for game, _ in steps:
        deck = DECKS[game.deck]
        assert Counter(game.banks) == Counter(deck.bank_cards)
        kept = game.together and not game.in_first_round
        out = kept or game.phase in (Phase.PLAY, Phase.PAY)
        dealt = (deck.coin_cards if game.together else deck.cards) if out else ()
        assert Counter(chain(*game.hands, game.stock, game.pile)) == Counter(dealt)


@repeatably
@given(games(AGAINST_EACH_OTHER))
def test_gold_leaves_only_one_coin_at_a_time_from_whoever_broke_the_bank(steps):
    for (before, _), (after, event) in pairwise(steps):
        gold = list(before.coins)
        if isinstance(event, Broke):
            assert before.total < 0 if before.mode is Mode.TAKE_AWAY else before.total > before.bank
            gold[before.turn] -= 1
        assert list(after.coins) == gold
        assert min(gold) >= 0


@repeatably
@given(games(AGAINST_EACH_OTHER))
def test_every_game_ends_with_one_richest_player(steps):
    game, event = steps[-1]
    assert isinstance(event, Won)
    assert game.richest == (event.seat,)
    assert 0 in game.coins


@repeatably
@given(games())
def test_every_position_can_be_saved_and_read_back(steps):
    for game, _ in steps[:-1]:
        table = Table(
            tuple(Animal)[: len(game.coins)], game.deck, game.starting_coins or 4, game.mode
        )
        people = {animal: Person(animal) for animal in table.animals}
        family = Family(people=people, table=table, match=Match(table, game))
        assert decode(encode(family)).match.game == game


def in_the_mirror(game):
    """Swap the two specials, and read "room left" for "coins left"."""
    twin = {Special.PIG_OUT: Special.OINK_OINK, Special.OINK_OINK: Special.PIG_OUT}
    stock, pile, *hands = (
        tuple(twin.get(card, card) for card in cards)
        for cards in (game.stock, game.pile, *game.hands)
    )
    total = game.bank - game.total
    return replace(game, mode=Mode.ADD, total=total, stock=stock, pile=pile, hands=tuple(hands))


@repeatably
@given(games([Mode.TAKE_AWAY]))
def test_take_away_is_the_adding_game_in_a_mirror_to_the_rules_and_to_the_pigs(steps):
    for game in [game for game, _ in steps if game.phase is Phase.PLAY][:30]:
        assert view_of(game) == view_of(in_the_mirror(game))
        for place in range(len(game.hand)):
            assert in_the_mirror(play(game, place)[0]) == play(in_the_mirror(game), place)[0]


@repeatably
@given(games([Mode.TOGETHER]))
def test_together_breaks_no_bank_by_bad_luck_and_scores_each_one_once(steps):
    for (before, _), (after, event) in pairwise(steps):
        something_fits = any(before.total + card <= before.bank for card in before.hand)
        if isinstance(event, Played | Swapped):
            assert isinstance(event, Played) == something_fits
            assert event.drew
        gains = after.team - before.team, after.magpie - before.magpie
        if isinstance(event, Scored):
            assert gains == (before.total == before.bank, before.total > before.bank) != (0, 0)
            assert (after.hands, after.total) == (before.hands, 0)
            assert after.turn == (before.turn + 1) % len(before.hands)
        else:
            assert gains == (0, 0)
    game, won = steps[-1]
    assert (won.seat, game.score[won.seat]) in ((Side.TEAM, 5), (Side.MAGPIE, 3))
