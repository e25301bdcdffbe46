"""Finds what is well formed yet impossible in a save, before it can trip up a game."""

from collections import Counter
from itertools import chain

from piggy_bank.family.family import Family
from piggy_bank.family.people import Person
from piggy_bank.family.seats import Match
from piggy_bank.family.things import EVERY_PRICE, KINDS, THINGS
from piggy_bank.rules.cards import DECKS, sum_of
from piggy_bank.rules.game import HAND_SIZE, Game, Phase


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
    _require(
        (game.deck, game.starting_coins) == (table.deck, table.coins)
        and len(game.coins) == len(game.hands) == len(table.seats),
        "the game is not the one that its table set up",
    )
    _require(all(0 <= gold <= table.coins for gold in game.coins), "the gold is miscounted")
    _require({game.turn, game.leader} <= set(game.seats_in), "the turn or the lead is nobody's")
    _require(
        Counter(game.banks) == Counter(DECKS[game.deck].bank_cards),
        "the Piggy Bank cards are not the deck's",
    )
    _require(game.phase is not Phase.OVER, "the game in progress is already over")
    decided = 0 in game.coins and not game.tied
    _require(
        decided == (game.phase is Phase.FINISH),
        "the gold does not match the stage of the game",
    )
    if game.phase in (Phase.PLAY, Phase.PAY):
        _check_cards(game)
        _check_total(game)
    else:
        gathered = not any((*game.hands, game.stock, game.pile, game.total))
        _require(gathered, "cards are out between rounds")


def _check_cards(game: Game) -> None:
    cards = Counter(chain(*game.hands, game.stock, game.pile))
    _require(cards == Counter(DECKS[game.deck].cards), "the cards are not the deck's")
    _require(bool(game.pile), "no card is turned up")
    sizes = [HAND_SIZE if gold else 0 for gold in game.coins]
    if game.phase is Phase.PAY:
        sizes[game.turn] -= 1  # whoever breaks the bank draws nothing
    _require([len(hand) for hand in game.hands] == sizes, "a hand is the wrong size")


def _check_total(game: Game) -> None:
    # Only the top card is a witness: the rest of the pile may have become a new stock.
    safe_totals = range(0, game.bank + 1, game.unit)
    _require(
        any(sum_of(game.pile[-1], before, game.bank).after == game.total for before in safe_totals)
        and (game.total > game.bank) == (game.phase is Phase.PAY),
        "the total does not follow from the last card",
    )


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)
