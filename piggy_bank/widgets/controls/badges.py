"""Small pictures that stand for an age, a pig's strength, a game, a deck or an amount of gold."""

from piggy_bank.family.people import Age, Animal
from piggy_bank.family.seats import Table
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.cards import DECKS
from piggy_bank.rules.modes import Mode
from piggy_bank.stage.layout import grid, row
from piggy_bank.stage.pictures import Panel, Picture, Svg, Text, stack
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.portrait import likeness
from piggy_bank.widgets.table.cards import coin


def age_badge(age: Age, size: float = 1) -> Picture:
    if age is Age.GROWN_UP:
        return Svg("icons/grown-up", 0.72 * size)
    numeral = Text(_years(age), 66 * size, palette.PLUM, width=50 * size)
    return stack((Svg("icons/cake", 0.42 * size), -24 * size, 0), (numeral, 22 * size, 0))


def birthday_cake(age: Age) -> Picture:
    """A candle for each year, for a child who does not know the numeral."""
    if age is Age.GROWN_UP:
        return Svg("icons/grown-up", 1.5)
    candles = ((Svg("effects/candle"), *at) for at in row(age, 19, (0, -72)))
    numeral = Text(_years(age), 104, palette.PLUM)
    return stack(*candles, (Svg("effects/cake"), 0, -20), (numeral, 0, 64))


def _years(age: Age) -> str:
    return "7+" if age is Age.SEVEN_UP else str(age.value)


def strength_badge(pig: Pig, size: float = 0.42) -> Picture:
    stars = [*Pig].index(pig) + 1
    return stack(
        *(
            (Svg("effects/star" if index < stars else "effects/star-empty", size), x * size, 0)
            for index, x in enumerate((-68, 0, 68))
        )
    )


def deck_badge(name: str) -> Picture:
    """The deck's largest bank, with a coin for each slot."""
    deck = DECKS[name]
    largest = max(deck.bank_cards)
    places = grid(largest // deck.unit, 5, (20, 21), (30, 0))
    coins = [(coin(deck.unit, 0.38), *at) for at in places]
    card = Panel(58, 82, 9, palette.BLUE, palette.PLUM, 3)
    return stack((card, -56, 0), (Text(str(largest), 42, palette.WHITE), -56, 0), *coins)


def gold_badge(coins: int) -> Picture:
    gold = [(Svg("coins/gold", 0.46), *at) for at in grid(coins, coins // 2, (23, 24), (0, 26))]
    return stack((Text(str(coins), 54, palette.PLUM), 0, -27), *gold)


def options_badge(table: Table) -> Picture:
    """The deck and the gold that are chosen, in small."""
    largest = Text(str(max(DECKS[table.deck].bank_cards)), 30, palette.WHITE)
    card = Panel(44, 60, 8, palette.BLUE, palette.PLUM, 3)
    gold = [] if table.mode is Mode.TOGETHER else [(Svg("coins/gold", 0.56), 22, 20)]
    return stack(card, largest, *gold)


def game_badge(mode: Mode) -> Picture:
    """Coins going in, coins coming out, or friends round a bank with the magpie looking on."""
    bank = stack(Svg("bank/body", 0.26), Svg("bank/face-happy", 0.26))
    scene = Svg(f"games/{mode.replace('_', '-')}")
    if mode is not Mode.TOGETHER:
        return stack(scene, (bank, 32, 26))
    friends = (likeness(Pig.GENTLE, 0.36), -88, 32), (likeness(Animal.SHEEP, 0.36), -40, 38)
    small_bank = stack(Svg("bank/body", 0.19), Svg("bank/face-laugh", 0.19))
    return stack(scene, (Svg("magpie/amazed", 0.42), 70, -32), (small_bank, 52, 40), *friends)
