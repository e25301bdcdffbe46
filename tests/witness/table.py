"""The table against the rules' state."""

from collections import Counter
from math import dist

from pygame import FRect

from piggy_bank.pigs.characters import Pig
from tools.harness.sight import Sight

PILE = FRect(0, 360, 400, 100)
STOCK = FRect(1100, 370, 100, 90)


def seats(puppet):
    return puppet.app.director.scene.match.table.seats


def people(puppet):
    return [seat for seat, who in enumerate(seats(puppet)) if not isinstance(who, Pig)]


def check_position(sight: Sight, puppet, game, second_look=0):
    """A card that gets a `second_look` has its coins shown where they would go."""
    assert sight.sign.split()[-1] == str(game.total)
    coins = game.total + second_look
    assert sight.bank(game.unit) == (game.bank, min(coins, game.bank), max(0, coins - game.bank))
    assert sight.bank_card == game.bank
    new = sight.worth(coin for coin in sight.loose_coins if coin.art == "coins/new")
    assert not isinstance(game.pile[-1], int) or new == game.pile[-1] + second_look
    for card in sight.cards:
        assert card.coins == (card.face if isinstance(card.face, int) else 0), card
    pile = [card.face for card in sight.within(PILE).cards]
    assert pile == [*game.pile[-4:]]
    held = [
        c.face for c in sight.cards if not (PILE.collidepoint(c.at) or STOCK.collidepoint(c.at))
    ]
    due = [
        card if seat in people(puppet) else "back"
        for seat, hand in enumerate(game.hands)
        for card in hand
    ]
    assert Counter(held) == Counter(due), "a person's cards lie face up, and a pig's face down"
    faces = _faces(sight, seats(puppet))
    assert _gold_by_seat(sight, faces) == [*game.coins]
    [sun] = [mark for mark in sight.art("effects/halo") if mark.alpha > 0.5]
    assert _nearest(faces, sun) == game.turn, "the sun is behind whoever is to play"


def check_hand(sight, puppet, game):
    """A tap plays the card that is drawn under it."""
    for name, rect in puppet.targets.items():
        if name.startswith("card-"):
            [card] = sight.within(FRect(rect)).within(FRect(0, 560, 1280, 160)).cards
            assert card.face == game.hand[int(name[-1])]


def check_question(sight, puppet):
    """The card is down, and nothing shows the total that it makes."""
    game, problem = puppet.app.director.scene.game, puppet.records("problem")[-1]
    card = sight.within(PILE).cards[-1].face
    before = game.total - card
    assert sight.sign == f"{before} + {card} = ?"
    assert sight.bank(game.unit) == (game.bank, before, 0)
    assert problem["answer"] == game.total


def check_winner(sight, puppet):
    coins = puppet.records("break")[-1]["coins"]
    faces = sorted(mark.at for mark in sight.marks if mark.art.endswith("-head"))
    assert _gold_by_seat(sight, faces) == coins
    saved = {mark for bank in sight.art("bank/body") for mark in sight.with_(bank).marks}
    numerals = sorted((m.at, int(m.text)) for m in {*sight.marks} - saved if m.text.isdigit())
    assert [numeral for _, numeral in numerals] == coins
    [trophy] = sight.art("effects/trophy")
    assert coins[_nearest(faces, trophy)] == max(coins)


def _faces(sight, seated):
    """Where each player sits. A small likeness by the front cards only shows whose they are."""
    return [max(sight.art(f"characters/{who}"), key=lambda mark: mark.size).at for who in seated]


def _nearest(places, mark):
    return min(range(len(places)), key=lambda index: dist(places[index], mark.at))


def _gold_by_seat(sight, faces):
    # Gold lies below its owner, and so nearer to whoever sits in front.
    below = [(x, y + 150) for x, y in faces]
    owners = [_nearest(below, coin) for coin in sight.art("coins/gold")]
    return [owners.count(seat) for seat in range(len(faces))]
