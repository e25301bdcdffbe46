"""Finds what is well formed yet impossible in a save, before it can trip up a game."""

from collections import Counter
from itertools import chain

from piggy_bank.family.family import Family
from piggy_bank.family.people import Person
from piggy_bank.family.seats import Match, OpenQuestion, Table
from piggy_bank.family.things import EVERY_PRICE, KINDS, THINGS
from piggy_bank.rules.cards import DECKS, sum_of
from piggy_bank.rules.game import HAND_SIZE, Game, Phase
from piggy_bank.rules.modes import GOLD_TO_WIN, Side


def check(family: Family) -> None:
    """Raise a ValueError that names the first thing that play could not have led to."""
    for animal, person in family.people.items():
        _require(person.animal is animal, f"the {animal} is saved as another animal")
        _check_person(person)
    _require(bool(family.table) == bool(family.people), "there is a table or people, but not both")
    tables = filter(None, (family.table, family.match.table if family.match else None))
    named = {family.learner, *(animal for table in tables for animal in table.animals)}
    _require(named <= {None, *family.people}, "a seat or the practice belongs to nobody known")
    if family.match:
        _check_match(family.match)


def _check_person(person: Person) -> None:
    who, own = f"the {person.animal}", person.belongings
    _require({*own.owns, *own.shelf} <= THINGS.keys(), f"{who} has a thing that does not exist")
    _require(own.savings >= 0, f"{who} has spent more than was earned")
    needed = {THINGS[thing].adds_to for thing in (*own.owns, *own.shelf)}
    _require(needed <= {None, *own.owns}, f"{who} has an addition to a thing not owned")
    _require({*own.wearing} <= own.owns.keys(), f"{who} wears a thing not owned")
    slots = [THINGS[thing].slot for thing in own.wearing]
    _require(slots == sorted({*filter(None, slots)}), f"{who} wears what cannot be worn so")
    _require(len(own.shelf) <= len(KINDS), f"{who} is offered more than a shelf holds")
    _require({*own.shelf.values()} <= {*EVERY_PRICE}, f"{who} is asked a price that nothing has")
    _require(person.wins_in_a_row >= 0, f"{who} has fewer than no wins")


def _check_match(match: Match) -> None:
    table, game = match.table, match.game
    gold = 0 if game.together else table.coins
    _require(
        (game.deck, game.mode, game.starting_coins) == (table.deck, table.mode, gold)
        and len(game.coins) == len(game.hands) == len(table.seats),
        "the game is not the one that its table set up",
    )
    _require(
        all(0 <= coins <= gold for coins in game.coins)
        and all(0 <= game.score[side] <= GOLD_TO_WIN[side] * game.together for side in Side)
        and game.score != GOLD_TO_WIN,
        "the gold is miscounted",
    )
    _require({game.turn, game.leader} <= set(game.seats_in), "the turn or the lead is nobody's")
    _require(
        Counter(game.banks) == Counter(DECKS[game.deck].bank_cards),
        "the Piggy Bank cards are not the deck's",
    )
    _require(game.phase is not Phase.OVER, "the game in progress is already over")
    _require(
        (game.winner is not None) == (game.phase is Phase.FINISH),
        "the gold does not match the stage of the game",
    )
    if game.phase in (Phase.PLAY, Phase.PAY):
        _check_cards(game)
        _check_total(game)
    elif game.together and not game.in_first_round:
        _check_cards(game)
        _require(not game.total, "coins are in the bank between rounds")
    else:
        gathered = not any((*game.hands, game.stock, game.pile, game.total))
        _require(gathered, "cards are out between rounds")
    if match.question:
        _check_question(match.question, table, game)


def _check_cards(game: Game) -> None:
    cards = Counter(chain(*game.hands, game.stock, game.pile))
    deck = DECKS[game.deck].cards_for(game.mode)
    _require(cards == Counter(deck), "the cards are not the deck's")
    sizes = [HAND_SIZE * (seat in game.seats_in) for seat in range(len(game.hands))]
    if game.phase is Phase.PAY and not game.together:
        sizes[game.turn] -= 1  # whoever breaks the bank draws nothing
    _require([len(hand) for hand in game.hands] == sizes, "a hand is the wrong size")


def _check_total(game: Game) -> None:
    over = game.broken or (game.together and not game.room)
    _require(over == (game.phase is Phase.PAY), "the total does not follow from the last card")
    if game.total or not game.together:
        _require(bool(game.pile), "no card is turned up")
        # Only the top card is a witness: the rest of the pile may have become a new stock.
        safe_totals = range(0, game.bank + 1, game.unit)
        sums = (sum_of(game.pile[-1], before, game.bank, game.mode) for before in safe_totals)
        follows = any(one.after == game.total for one in sums)
        _require(follows, "the total does not follow from the last card")


def _check_question(question: OpenQuestion, table: Table, game: Game) -> None:
    _require(
        question.seat in game.seats_in and table.seats[question.seat] in table.animals,
        "a question is put to nobody",
    )
    if question.about_the_gap:
        answerable = game.together and game.phase is Phase.PLAY and game.room in game.hand
    else:
        answerable = isinstance(game.last_card, int) and game.total >= 0
    _require(answerable, "a question has no answer")


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)
