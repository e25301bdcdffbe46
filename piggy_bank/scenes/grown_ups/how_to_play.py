"""The rules in five pictures, and a way to see the guided round again."""

from functools import partial

from piggy_bank.family.people import Animal
from piggy_bank.practice.wording import N_
from piggy_bank.rules.cards import Special
from piggy_bank.rules.modes import Mode
from piggy_bank.scenes.grown_ups.page import LEFT, RIGHT, TINT, Page, body, heading, label
from piggy_bank.stage.layout import CENTRE, row
from piggy_bank.stage.pictures import Panel, Svg, stack
from piggy_bank.widgets.table.cards import bank_face, face

GOLD = Svg("coins/gold", 1.3)
RULES = (
    (
        bank_face(10),
        N_("The bank"),
        N_("The blue card says how many coins the bank holds this round."),
    ),
    (
        face(3, unit=1),
        N_("Your turn"),
        N_("Play a card and add it to the total. Filling the bank exactly is safe."),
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
    (
        stack((GOLD, 0, -34), (GOLD, -40, 32), (GOLD, 40, 32)),
        N_("The gold"),
        N_("Whoever goes over breaks the bank, and pays one gold coin."),
    ),
)
PITCH, MARGIN = 242, 14


class HowToPlayPage(Page):
    name, title, icon = "how-to-play", N_("How to play"), Svg("cards/back", 0.27)

    def lay_out(self) -> None:
        width = PITCH - 14
        places = row(len(RULES), PITCH, CENTRE)
        for (picture, title, rule), (x, _) in zip(RULES, places, strict=True):
            left, room = x - width / 2 + MARGIN, width - 2 * MARGIN
            self.put(Panel(width, 424, 22, TINT), (x, 352))
            self.put(picture, (x, 258))
            self.put(heading(self.gettext(title), room), (left, 394))
            self.put(body(self.gettext(rule), room, lines=4), (left, 474))
        ending = self.gettext(
            "The game ends when someone has no gold left. Whoever has the most gold wins."
        )
        self.put(body(ending, (RIGHT - LEFT) * 0.55, lines=2, size=25), (LEFT, 630))
        invitation = label(self.gettext("Play the guided round"), 330, 27)
        button = stack((Svg("effects/pointer", 0.48), -166, 0), (invitation, 30, 0))
        pupil = next(iter(self.family.people), Animal.SHEEP)
        # It ends at the title, because by then it is the child who has the screen.
        replay = partial(self.context.go.tutorial, pupil, Mode.ADD, then=self.context.go.title)
        self.add_key("tutorial", button, (RIGHT - 206, 632), (440, 88), replay)
