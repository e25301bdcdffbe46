"""The three games and their cards in brief, their guided rounds, and the deck to print."""

from functools import partial

from piggy_bank.family.people import Animal
from piggy_bank.practice.wording import N_
from piggy_bank.rules.cards import Special
from piggy_bank.rules.modes import GOLD_TO_WIN, Mode
from piggy_bank.scenes.grown_ups.page import KEY_HEIGHT, LEFT, TINT, Page, body, heading, label
from piggy_bank.scenes.grown_ups.printing import Printing
from piggy_bank.stage.layout import CENTRE, middle, row
from piggy_bank.stage.pictures import Panel, Picture, Svg, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.widgets.controls.badges import game_badge
from piggy_bank.widgets.table.cards import bank_face, face

GAMES = {
    Mode.ADD: (
        N_("The adding game"),
        N_(
            "Each card adds its coins. Whoever goes over breaks the bank and pays a gold coin. "
            "When someone has no gold left, the most gold wins."
        ),
    ),
    Mode.TAKE_AWAY: (
        N_("Take Away"),
        N_(
            "The same game, but the bank starts full and each card takes coins out. Whoever asks "
            "for more than are left pays a gold coin."
        ),
    ),
    Mode.TOGETHER: (
        N_("Together"),
        N_(
            "You are one team. Fill a bank exactly to win a gold coin; break it and the magpie "
            "gets one. The team needs {team}, and the magpie {magpie}."
        ),
    ),
}
CARDS = (
    (
        bank_face(10),
        N_("The bank"),
        N_("The blue card says how many coins the bank holds this round."),
    ),
    (
        face(Special.PIG_OUT, unit=1),
        N_("Pig Out"),
        N_("This card fills the bank right to the top, and it never breaks it."),
    ),
    (
        face(Special.OINK_OINK, unit=1),
        N_("Oink-Oink"),
        N_("This card tips out all the coins, so the total goes back to zero."),
    ),
)
PITCH, WIDTH, MARGIN = 404, 392, 14
ROOM = WIDTH - 2 * MARGIN


class HowToPlayPage(Page):
    name, title, icon = "how-to-play", N_("How to play"), Svg("cards/back", 0.27)

    def lay_out(self) -> None:
        for mode, (x, _) in zip(Mode, row(len(Mode), PITCH, CENTRE), strict=True):
            self._add_game(mode, x)
        for card, (x, _) in zip(CARDS, row(len(CARDS), PITCH, CENTRE), strict=True):
            self._add_card(*card, x)
        self.rule(612)
        offer = self.gettext("For the kitchen table: the decks, coins, a mat and the full rules.")
        self.put(body(offer, 770), (LEFT, 657))
        face = _invitation(Svg("icons/printer", 0.5), self.gettext("Print the cards"))
        self.add_key("print", face, middle(658, PITCH), (ROOM, 68), self._print)

    def _add_game(self, mode: Mode, x: float) -> None:
        title, rule = map(self.gettext, GAMES[mode])
        rule = rule.format_map({str(side): gold for side, gold in GOLD_TO_WIN.items()})
        self.put(Panel(WIDTH, 364, 22, TINT), (x, 316))
        self.screen.content.add(Sprite(game_badge(mode), (x, 202), 0.78))
        self.put(heading(title, ROOM), (x - ROOM / 2, 286))
        self.put(body(rule, ROOM, lines=4, size=19.5), (x - ROOM / 2, 360))
        pupil = next(iter(self.family.people), Animal.SHEEP)
        # It ends at the title, because by then it is the child who has the screen.
        replay = partial(self.context.go.tutorial, pupil, mode, then=self.context.go.title)
        face = _invitation(Svg("effects/pointer", 0.36), self.gettext("Play the guided round"))
        name = "tutorial" if mode is Mode.ADD else f"tutorial-{mode}"
        self.add_key(name, face, (x, 454), (ROOM, KEY_HEIGHT), replay)

    def _add_card(self, picture: Picture, name: str, meaning: str, x: float) -> None:
        left, room = x - ROOM / 2 + 78, ROOM - 78
        self.screen.content.add(Sprite(picture, (left - 45, 555), 0.48))
        self.put(heading(self.gettext(name), room, 22), (left, 528))
        self.put(body(self.gettext(meaning), room, lines=2, size=18), (left, 568))

    def _print(self) -> None:
        self.screen.open(Printing(self.context))


def _invitation(icon: Picture, words: str) -> Picture:
    return stack((icon, -142, 0), (label(words, 270), 26, 0))
