"""The rules of all three games, on one page."""

from collections.abc import Callable

from piggy_bank.family.people import Animal
from piggy_bank.family.seats import Table
from piggy_bank.pigs.characters import Pig
from piggy_bank.practice.wording import N_
from piggy_bank.rules.cards import DECKS
from piggy_bank.rules.game import HAND_SIZE, PLAYERS
from piggy_bank.rules.modes import GOLD_TO_WIN, Mode
from piggy_bank.scenes.grown_ups.how_to_play import CARDS, GAMES
from piggy_bank.stage.pictures import Text
from piggy_bank.widgets import palette
from piggy_bank.widgets.table.cards import bank_face
from tools.printing import mat, paper
from tools.printing.pen import Pen

WIDTH = paper.RIGHT - paper.LEFT
HEADING, BODY = 6, 3.9
EXAMPLE_HEIGHT = 41
NUMBERS = {
    "fewest": PLAYERS[0],
    "most": PLAYERS[-1],
    "hand": HAND_SIZE,
    "gold": Table((Animal.SHEEP, Pig.GENTLE)).coins,
    **GOLD_TO_WIN,
}
EVERY_GAME = N_(
    "For {fewest} to {most} players. The youngest starts. Keep the blue cards in a shuffled pile "
    "of their own. Each time you turn one up, cover the mat’s slots past its number. If the "
    "stock runs out, shuffle the used cards into a new one."
)
STEPS = {
    Mode.ADD: (
        N_("Give everyone {gold} gold coins, and turn up a blue card."),
        N_(
            "Shuffle the other cards and deal {hand} each. The rest are the stock. Turn up a "
            "coin card from it, and put that many coins in the bank."
        ),
        N_(
            "On your turn play any card, put its coins in, say the new total, and draw a card. "
            "You may not pass. Filling the bank exactly is safe."
        ),
        N_(
            "Whoever goes over breaks the bank, and pays one gold coin. Empty the bank, turn up "
            "the next blue card, and deal all the cards afresh. Take turns to start."
        ),
        N_(
            "When someone has no gold left, whoever has the most wins. If that is a tie, all who "
            "still have gold play on until one is ahead."
        ),
    ),
    Mode.TAKE_AWAY: (
        N_(
            "Play as in the adding game, but start each round with the bank full. Every coin card "
            "takes its coins out, the turned-up one too. Say how many are left."
        ),
        N_("Zero is safe. Whoever asks for more coins than are left pays one gold coin."),
        N_("Pig Out still fills the bank, and Oink-Oink still empties it."),
    ),
    Mode.TOGETHER: (
        N_(
            "You are all one team, against the magpie. Leave out Pig Out and Oink-Oink. Deal "
            "{hand} cards each, face up, and turn up a blue card. The bank starts empty."
        ),
        N_(
            "On your turn play a card, say the total, and draw. If no card fits, put one aside "
            "and draw instead. Help each other: how many more will fill it?"
        ),
        N_(
            "A bank filled exactly gives the team a gold coin, and a broken one gives the magpie "
            "one. Then empty it and turn up the next blue card. Keep your cards, and play on."
        ),
        N_("The team wins with {team} gold coins, and the magpie with {magpie}."),
    ),
}


def draw(gettext: Callable[[str], str], pen: Pen) -> None:
    y = pen.write(gettext("How to play"), (paper.LEFT, paper.TOP), WIDTH, 9, palette.PLUM)
    y = pen.write(gettext(EVERY_GAME).format(**NUMBERS), (paper.LEFT, y + 1), WIDTH, BODY)
    y = _draw_cards(gettext, pen, y + 4)
    for mode, (name, _) in GAMES.items():
        y = pen.write(gettext(name), (paper.LEFT, y + 4), WIDTH, HEADING, palette.BLUE)
        for number, step in enumerate(STEPS[mode], 1):
            pen.write(str(number), (paper.LEFT + 1, y + 1.2), 5, BODY, palette.BLUE)
            words = gettext(step).format(**NUMBERS)
            y = pen.write(words, (paper.LEFT + 6, y + 1.2), WIDTH - 6, BODY)
    _draw_example(gettext, pen, y + 3)


def _draw_cards(gettext: Callable[[str], str], pen: Pen, top: float) -> float:
    pitch, ends = WIDTH / len(CARDS), [top + 24]
    for index, (picture, name, meaning) in enumerate(CARDS):
        x = paper.LEFT + index * pitch
        pen.put(picture, (x + 9, top + 12), 0.125)
        pen.put(Text(gettext(name), 4.2, palette.BLUE, "left", pitch - 22), (x + 20, top + 3))
        ends.append(pen.write(gettext(meaning), (x + 20, top + 6), pitch - 22, 3.3))
    return max(ends)


def _draw_example(gettext: Callable[[str], str], pen: Pen, top: float) -> None:
    holds, total, y = 7, 4, top + EXAMPLE_HEIGHT / 2
    words = gettext(
        "One mat serves for every blue card. This bank holds {holds}, so a cover hides the slots "
        "past {holds}. It has {total} coins in it, and room for {room} more."
    ).format(holds=holds, total=total, room=holds - total)
    pen.need(top + EXAMPLE_HEIGHT, words)
    pen.put(bank_face(holds), (paper.LEFT + 9, y), 0.125)
    pen.put(mat.in_play(DECKS["little"], holds, total), (paper.LEFT + 53, y), 0.115)
    pen.write(words, (paper.LEFT + 89, y - 9), WIDTH - 89, BODY)
