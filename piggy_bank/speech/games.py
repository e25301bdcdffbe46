"""What is said in one of the three games and not in the others, and what pigs say of numbers."""

from collections.abc import Iterator

from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.cards import DECKS
from piggy_bank.rules.modes import Mode, Side
from piggy_bank.speech import lines
from piggy_bank.speech.line import Line, wordings

# Setup

ABOUT = {
    Mode.ADD: Line("The adding game. Put coins in, but not too many!"),
    Mode.TAKE_AWAY: Line("Take Away. Take coins out, but not too many!"),
    Mode.TOGETHER: Line("Together. We are a team, and we fill the banks to beat the magpie!"),
}
CHOOSE_A_GAME = Line("To choose a game, tap its picture.")
CHOOSE_THE_CARDS = Line("Here you can choose the cards and the gold.")

# A person's turn

GLOWING_CARDS = dict.fromkeys(Mode, lines.GLOWING_CARDS) | {
    Mode.TAKE_AWAY: wordings(
        "There are enough coins for a shiny card. Tap it.",
        "The shiny cards are safe. Tap a shiny card.",
        "Look for a shiny card, and tap it.",
        "A shiny card will work. Give it a tap.",
    )
}
SECOND_LOOK = dict.fromkeys(Mode, lines.SECOND_LOOK) | {
    Mode.TAKE_AWAY: wordings(
        "Look, there are not enough coins. Try another card.",
        "That card takes too many. You can try another.",
        "The bank does not have that many. Have another look.",
        "That is more than we have. Can you find another card?",
    )
}
NOTHING_FITS = {
    Mode.ADD: lines.NOTHING_FITS,
    Mode.TAKE_AWAY: wordings(
        "There are not enough coins. Let's shake the bank! Tap any card.",
        "They all take too many. Who is hiding in there? Tap any card.",
        "No card works this time. For a big shake, tap a card.",
        "These cards are too big. Ready for a shake? Tap a card.",
    ),
    Mode.TOGETHER: wordings(
        "No card fits. To swap a card, tap it.",
        "They are all too big. Choose a card to swap, and tap it.",
        "Nothing fits this time. For a new card, tap any card.",
        "There is no room for these. Let's swap! Tap a card.",
    ),
}
EXACTLY = dict.fromkeys(Mode, lines.FILLED_IT) | {
    Mode.TAKE_AWAY: wordings(
        "You took every coin!",
        "You emptied the bank!",
        "You took just enough!",
        "You left it all empty!",
    )
}
KEEP_IT = Line("You can keep it for later.")
FIND_THE_FILLER = Line("Find the card that fills it, and tap it.")


def room_for(room: int) -> Line:
    return Line("There is room for {0}.", (room,))


# The pigs

FEW = range(1, 4)
"""Spaces or coins that are few enough for a pig to remark on."""
_SPACES = {
    Pig.GENTLE: ("Only {0} space left!", "Only {0} spaces left!"),
    Pig.STEADY: ("Just {0} space left.", "Just {0} spaces left."),
    Pig.CLEVER: ("I see {0} space.", "I see {0} spaces."),
}
_COINS = {
    Pig.GENTLE: ("Only {0} coin left!", "Only {0} coins left!"),
    Pig.STEADY: ("Just {0} coin left.", "Just {0} coins left."),
    Pig.CLEVER: ("I see {0} coin.", "I see {0} coins."),
}
_LEFT_ROOM = {
    Pig.GENTLE: "I left room for {0}!",
    Pig.STEADY: "I left you room for {0}.",
    Pig.CLEVER: "I have left room for {0}.",
}


def _each_pig(*texts: str) -> dict[Pig, Line]:
    return {pig: Line(text, speaker=pig) for pig, text in zip(Pig, texts, strict=True)}


def _without(word: str, several: tuple[Line, ...]) -> tuple[Line, ...]:
    return tuple(line for line in several if word not in line.wording)


LEFT_SOME_ROOM = _each_pig("I left some room!", "I left you some room.", "I have left some room.")
"""To a child who is about to be asked how much."""
PIG_SWAPS = _each_pig("I need a new card!", "Nothing fits. I'll swap.", "I must swap a card.")
PIG_LAUGHS = dict.fromkeys(Mode, lines.PIG_LAUGHS) | {
    Mode.TAKE_AWAY: {pig: _without("pop", laughs) for pig, laughs in lines.PIG_LAUGHS.items()}
}
"""Nothing pops in Take Away."""


def only_so_many(pig: Pig, mode: Mode, pieces: int) -> Line:
    one, many = (_COINS if mode is Mode.TAKE_AWAY else _SPACES)[pig]
    return Line(one, (pieces,), many, pig)


def left_room(pig: Pig, room: int) -> Line:
    return Line(_LEFT_ROOM[pig], (room,), speaker=pig)


# The end of a game

WELL_PLAYED = dict.fromkeys(Mode, lines.WELL_PLAYED) | {
    Mode.TAKE_AWAY: _without("add", lines.WELL_PLAYED)
}

# Together

MEET_THE_MAGPIE = Line("Here is the cheeky magpie. It loves gold!")
GOLD_FOR = {
    Side.TEAM: wordings(
        "It's full! A gold coin for the team!",
        "Just right! The team gets a gold coin!",
        "We filled it! Gold for the team!",
        "What a team! Here comes our gold!",
    ),
    Side.MAGPIE: wordings(
        "The magpie gets a gold coin. Cheeky bird!",
        "Look! The magpie has found a gold coin.",
        "A gold coin for the magpie. What a silly dance!",
        "Oops! That gold coin goes to the magpie.",
    ),
}
WINS = {
    Side.TEAM: Line("The team wins the game! You did it together!"),
    Side.MAGPIE: Line("The magpie wins! But the gold is too heavy to fly with. Silly magpie!"),
}

# The guided rounds

WHAT_CARDS_DO = {
    Mode.ADD: Line("Cards put coins in the bank. Tap any card."),
    Mode.TAKE_AWAY: Line("In this game, cards take coins out. Tap any card."),
    Mode.TOGETHER: Line("Let's fill the bank together. Tap any card."),
}
CHOOSE_WELL = {
    Mode.ADD: Line("It's nearly full! Find a card that fits, and tap it."),
    Mode.TAKE_AWAY: Line("It's nearly empty! Don't take too many. Tap a card."),
    Mode.TOGETHER: FIND_THE_FILLER,
}
NOT_FULL_YET = Line("That would leave a space. Try the shiny card.")
NOW_WATCH = Line("That was safe. Now watch Penny.")
TOO_MANY = {
    Mode.ADD: Line("Too many coins, and the bank breaks!"),
    Mode.TAKE_AWAY: Line("Penny asked for too many!"),
}
HOW_TO_WIN = dict.fromkeys(Mode, (Line("Keep the most gold, and you win. Let's play!"),)) | {
    Mode.TOGETHER: (
        Line("If a bank breaks, the magpie gets the gold."),
        Line("With 5 gold coins, our team wins. Let's play!"),
    )
}


def with_numbers() -> Iterator[Line]:
    """Each line here that takes a number, with each that it can take."""
    rooms = sorted({card for deck in DECKS.values() for card in deck.coin_cards})
    yield from map(room_for, rooms)
    for pig in Pig:
        yield from (left_room(pig, room) for room in rooms)
        for mode in (Mode.ADD, Mode.TAKE_AWAY):
            yield from (only_so_many(pig, mode, pieces) for pieces in FEW)
