"""The table against the rules' state."""

from collections import Counter
from math import dist

from pygame import FRect

from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.modes import Mode
from piggy_bank.stage.pictures import Backdrop
from tools.harness.sight import Sight

AT_DUSK = Backdrop("backdrops/table-at-dusk")
PILE = FRect(0, 360, 400, 100)
STOCK = FRect(1020, 380, 90, 90)
TEAM_TRAY, NEST = FRect(0, 300, 400, 50), FRect(950, 300, 200, 50)


def seats(puppet):
    return puppet.app.director.scene.match.table.seats


def people(puppet):
    return [seat for seat, who in enumerate(seats(puppet)) if not isinstance(who, Pig)]


def check_position(sight: Sight, puppet, game, second_look=0):
    """A card that gets a `second_look` has its coins shown where they would go."""
    assert sight.sign.split()[-1] == str(game.total)
    coins = game.total + (0 if game.mode is Mode.TAKE_AWAY else second_look)
    assert sight.bank(game.unit) == (game.bank, min(coins, game.bank), max(0, coins - game.bank))
    assert sight.bank_card == game.bank
    new = sight.worth(coin for coin in sight.loose_coins if coin.art == "coins/new")
    if game.mode is Mode.TAKE_AWAY and isinstance(game.last_card, int):
        assert new == min(second_look, game.total), "only coins that would leave are copper"
    elif isinstance(game.last_card, int):
        asked_the_gap = sight.sign == str(game.total) and game.together and not new
        assert new == game.last_card + second_look or asked_the_gap
    for card in sight.cards:
        assert card.coins == (card.face if isinstance(card.face, int) else 0), card
    check_pile(sight, game)
    assert (AT_DUSK in sight.pictures) == (game.mode is Mode.TAKE_AWAY)
    held = [
        c.face for c in sight.cards if not (PILE.collidepoint(c.at) or STOCK.collidepoint(c.at))
    ]
    due = [
        card if seat in people(puppet) or game.together else "back"
        for seat, hand in enumerate(game.hands)
        for card in hand
    ]
    assert Counter(held) == Counter(due), "a person's cards lie face up, and a pig's face down"
    faces = _faces(sight, seats(puppet))
    if game.together:
        hoards = [len(sight.within(area).art("coins/gold")) for area in (TEAM_TRAY, NEST)]
        assert hoards == [game.team, game.magpie]
        assert len(sight.art("coins/gold")) == sum(hoards)
    else:
        assert _gold_by_seat(sight, faces) == [*game.coins]
    [sun] = [mark for mark in sight.art("effects/halo") if mark.alpha > 0.5]
    assert _nearest(faces, sun) == game.turn, "the sun is behind whoever is to play"


def check_pile(sight, game):
    """What is shown of the cards played comes to the total."""
    pile = sight.within(PILE)
    faces = [card.face for card in pile.cards]
    assert faces == ([game.pile[-1]] if game.total or not game.together else [])
    if faces and isinstance(faces[0], int):
        heap = [mark.text for mark in pile.marks if mark.text and mark.at[0] < 220] or ["0", "+"]
        assert heap[1] == ("−" if game.mode is Mode.TAKE_AWAY else "+")
        assert int(heap[0]) + (-faces[0] if heap[1] == "−" else faces[0]) == game.total


def check_the_cleared_pile(sight):
    """Once the total is back at nothing, no sum is left lying beside it."""
    if sight.sign == "0":
        assert not {"+", "−"} & {*sight.within(PILE).writing}


def check_hand(sight, puppet, game):
    """A tap plays the card that is drawn under it."""
    for name, rect in puppet.targets.items():
        if name.startswith("card-"):
            [card] = sight.within(FRect(rect)).within(FRect(0, 560, 1280, 160)).cards
            assert card.face == game.hand[int(name[-1])]


def check_question(sight, puppet):
    """Nothing shows the answer, or has said it. Give the kind of question."""
    game, problem = puppet.app.director.scene.game, puppet.records("problem")[-1]
    if not sight.sign.endswith("?"):
        assert sight.sign == f"{game.total} + ? = {game.bank}"
        assert sight.bank(game.unit) == (game.bank, game.total, 0)
        assert problem["answer"] == game.bank - game.total
        assert not any("room for" in line["text"] for line in puppet.records("say")[-3:])
        return "gap"
    card = sight.within(PILE).cards[-1].face
    taking = game.mode is Mode.TAKE_AWAY
    before = game.total + (card if taking else -card)
    assert sight.sign == f"{before} {'−' if taking else '+'} {card} = ?"
    assert sight.bank(game.unit) == (game.bank, before, 0)
    assert problem["answer"] == game.total
    return "question"


def check_winner(sight, puppet):
    if scores := puppet.records("score"):
        _check_the_teams_end(sight, scores[-1])
        return
    coins = puppet.records("break")[-1]["coins"]
    faces = sorted(mark.at for mark in sight.marks if mark.art.endswith("-head"))
    assert _gold_by_seat(sight, faces) == coins
    saved = {mark for bank in sight.art("bank/body") for mark in sight.with_(bank).marks}
    numerals = sorted((m.at, int(m.text)) for m in {*sight.marks} - saved if m.text.isdigit())
    assert [numeral for _, numeral in numerals] == coins
    [trophy] = sight.art("effects/trophy")
    assert coins[_nearest(faces, trophy)] == max(coins)


def _check_the_teams_end(sight, score):
    sides = [coin.at[1] > 600 for coin in sight.art("coins/gold")]
    assert (sides.count(False), sides.count(True)) == (score["team"], score["magpie"])
    assert bool(sight.art("effects/trophy")) == (score["team"] == 5)
    assert bool(sight.art("magpie/flopped")) == (score["magpie"] == 3)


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
