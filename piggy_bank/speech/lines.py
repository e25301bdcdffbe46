"""The wording of everything that is said. A tuple holds several wordings of one thing.

An instruction puts its action last, and every line is a whole sentence, so it can be translated.
"""

from piggy_bank.family.people import Animal
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.cards import Card, Special
from piggy_bank.rules.sums import Sum
from piggy_bank.speech.line import Line, wordings


def _by_each_pig(
    gentle: tuple[str, ...], steady: tuple[str, ...], clever: tuple[str, ...]
) -> dict[Pig, tuple[Line, ...]]:
    return {
        pig: tuple(Line(text, speaker=pig) for text in texts)
        for pig, texts in zip(Pig, (gentle, steady, clever), strict=True)
    }


NAMES: dict[Animal | Pig, str] = {animal: animal.title() for animal in Animal}
NAMES |= {Pig.GENTLE: "Penny", Pig.STEADY: "Otis", Pig.CLEVER: "Hazel"}


def _about_each(text: str) -> dict[Animal | Pig, Line]:
    # The name goes in before translation, so each sentence can take its own gender.
    return {who: Line(text.format(name)) for who, name in NAMES.items()}


# Title and setup

WELCOME = Line("Welcome to Piggy Bank!")
TO_PLAY = Line("To play, tap the big green button.")
TO_CARRY_ON = Line("To carry on with your game, tap the big green button.")
REPLACE_GAME = Line("Put the old game away and start a new one?")
WHO_PLAYS = Line("Who is playing? When you are ready, tap the green button.")
WHEN_READY = wordings(
    "When you are ready, tap the green button.",
    "Shall we play? Tap the green button.",
    "Can you see the green button? Tap it.",
    "Find the green button, and tap it.",
)
WHO_IS_PLAYING = Line("Who is playing? Tap a picture.")
PICK_AN_ANIMAL = Line("Which animal will you be? Tap it.")
YOU_ARE = {animal: Line(f"You are the {animal}!") for animal in Animal}
HOW_OLD = Line("How old are you? Tap your birthday cake.")
NAME = _about_each("This is {}.") | {
    Pig.GENTLE: Line("Penny, the gentle pig."),
    Pig.STEADY: Line("Otis, the steady pig."),
    Pig.CLEVER: Line("Hazel, the clever pig."),
}
DECK = {
    "little": Line("Little numbers, up to 10."),
    "classic": Line("Bigger numbers, up to 20."),
    "fives": Line("Counting by fives."),
}
SEAT_REMOVED = Line("See you next time!")
SOUND_ON = Line("The sound is on.")


def gold_each(coins: int) -> Line:
    return Line("{0} gold coins each.", (coins,))


# Numbers and sums


def number(value: int) -> Line:
    return Line("{0}", (value,))


def whole_sum(sum_: Sum) -> Line:
    if sum_.takes_away:
        return Line("{0} take away {1} leaves {2}.", (sum_.before, sum_.size, sum_.after))
    return Line("{0} plus {1} makes {2}.", (sum_.before, sum_.size, sum_.after))


def what_is(sum_: Sum) -> Line:
    if sum_.takes_away:
        return Line("{0} take away {1} leaves how many?", (sum_.before, sum_.size))
    return Line("What is {0} plus {1}?", (sum_.before, sum_.size))


def bank_holds(bank: int) -> Line:
    return Line("This bank holds {0}.", (bank,))


def start_with(total: int) -> Line:
    return Line("We start with {0}.", (total,))


def more_than(total: int, bank: int) -> Line:
    return Line("{0} is more than {1}.", (total, bank))


def pig_out(bank: int) -> Line:
    return Line("Pig Out! Now it's {0}.", (bank,))


OINK_OINK = Line("Oink-Oink! Back to 0.")


def new_total(card: Card, sum_: Sum) -> Line:
    """What is announced when `card` is played."""
    if isinstance(card, int):
        return whole_sum(sum_)
    return pig_out(sum_.after) if card is Special.PIG_OUT else OINK_OINK


# At the table

TURN = _about_each("{}'s turn.")
YOUR_TURN = wordings("Your turn!", "Now it's you!", "You're next!", "Over to you!")
TAP_A_CARD = wordings(
    "To play a card, tap it.",
    "Which card will you play? Tap it.",
    "Choose a card, and tap it.",
    "When you are ready, tap a card.",
)
GLOWING_CARDS = wordings(
    "The shiny cards fit. Tap one.",
    "There is room for a shiny card. Tap it.",
    "Look for a shiny card, and tap it.",
    "A shiny card will fit. Give it a tap.",
)
SECOND_LOOK = wordings(
    "Look, that would spill over. Is there a card that fits?",
    "Hmm, that is too many coins. You can try another card.",
    "Those coins would not fit. Have another look.",
    "That one would break the bank. Can you find one that fits?",
)
NOTHING_FITS = wordings(
    "No card fits. Let's pop the bank! Tap any card.",
    "They are all too big. Here comes a pop! Tap any card.",
    "Nothing fits this time. For a big pop, tap a card.",
    "There is no room for these. Ready for a pop? Tap a card.",
)
FILLED_IT = wordings(
    "You filled it right up!",
    "You filled every space!",
    "You made it just full!",
    "You filled it to the top!",
)
EXPLAIN = {
    Special.PIG_OUT: Line("This card is Pig Out. It fills the bank right up, and never breaks it."),
    Special.OINK_OINK: Line("This card is Oink-Oink. It tips all the coins out of the bank."),
}
PAYS = _about_each("{} pays a gold coin.")
TIE = Line("It's a tie! They have the same gold, so we play on.")
PIGS_SETTLE_IT = Line("The pigs will play it out. Quick, quick!")

PIG_HELLO = _by_each_pig(
    ("Hello! Let's play!",),
    ("Hello there, friend.",),
    ("Hello. I love a good puzzle.",),
)
PIG_CHEERS = _by_each_pig(
    ("Hooray!", "Wow, you did it!", "That was lovely!", "Yay for you!"),
    ("Nicely done.", "Good one, friend.", "That's the way.", "Well played."),
    ("Very clever!", "Good thinking!", "What a smart move!", "I like that plan!"),
)
PIG_LAUGHS = _by_each_pig(
    ("Silly me!", "Oops, I popped it!", "That tickles!", "What a big pop!"),
    ("Well, there it goes.", "Oh, my hat!", "Too many for me.", "Never mind."),
    ("What a surprise!", "That was not my plan!", "Oh, my glasses!", "I must count again!"),
)
PIG_ASKS_TO_PLAY = {
    Pig.STEADY: Line("You keep winning! I'm Otis. May I play next?", speaker=Pig.STEADY),
    Pig.CLEVER: Line("You keep winning! I'm Hazel. May I play next?", speaker=Pig.CLEVER),
}
THUMBS_UP = Line("For yes, tap the thumbs up.")

# The end of a game

COUNT_THE_GOLD = Line("Let's count the gold!")
WINS = _about_each("{} wins the game!")
WELL_PLAYED = wordings(
    "You all played to the end. Hooray for everyone!",
    "What a lot of adding you did. Hooray for everyone!",
    "You added all those coins. Well played, everyone!",
    "You all took turns. What a good game!",
)
PLAY_AGAIN = Line("To play again, tap the green button.")


def gold_coins(coins: int) -> Line:
    if not coins:
        return Line("All spent!")
    return Line("{0} gold coin.", (coins,), plural="{0} gold coins.")


# The end of a sitting

ALL_DONE = Line("You reached the end of the path!")
READY_TO_ADD = Line("You can add so well! Do you want to find the totals in the game too?")

# The guided round

HERE_IS_THE_BANK = Line("This is the piggy bank. It has a space for every coin.")
