"""The version, whose work is in the game, and where the save lives."""

from piggy_bank import __version__
from piggy_bank.practice.wording import N_
from piggy_bank.scenes.grown_ups.page import LEFT, RIGHT, Page, body, heading, label, printable
from piggy_bank.stage.pictures import Svg, Text
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.portrait import HOST, Mood, likeness

CREDITS = {
    N_("The game"): N_(
        "Its code, pictures, music and sounds are its own, and are free to share under the MIT "
        "licence."
    ),
    N_("The letters"): N_(
        "The typeface is Andika, by SIL. It is free to use and to share under the SIL Open Font "
        "License (OFL)."
    ),
    N_("The voice"): N_(
        "It is synthetic, made with Kokoro by hexgrad (Apache 2.0), whose training data includes "
        "Koniwa (CC BY 3.0) and SIWIS (CC BY 4.0)."
    ),
    N_("The software"): N_(
        "It runs on Python (PSF), pygame-ce (LGPL 2.1), SDL (zlib) and more. For licences and "
        "sources, see the game’s CREDITS.md."
    ),
}
BADGE_X, CREDITS_X = 230, 450


class CreditsPage(Page):
    name, title, icon = "credits", N_("Credits"), Svg("effects/heart", 1.15)

    def lay_out(self) -> None:
        name = Text(self.gettext("Piggy Bank"), 62, palette.PINK, width=340, outline=palette.PLUM)
        version = self.gettext("Version {number}").format(number=__version__)
        self.put(likeness(HOST, 1.05, mood=Mood.HAPPY), (BADGE_X, 268))
        self.put(name, (BADGE_X, 438))
        self.put(label(version), (BADGE_X, 506))
        for index, (title, credit) in enumerate(CREDITS.items()):
            y = 160 + index * 100
            self.put(heading(self.gettext(title), RIGHT - CREDITS_X), (CREDITS_X, y))
            self.put(body(self.gettext(credit), RIGHT - CREDITS_X, lines=2), (CREDITS_X, y + 44))
        self.rule(558)
        self._add_whereabouts()

    def _add_whereabouts(self) -> None:
        store, width = self.context.store, RIGHT - LEFT
        where = self.gettext("Progress is kept in this folder, and nothing is sent anywhere:")
        self.put(heading(where, width, 23), (LEFT, 592))
        self.put(body(printable(str(store.folder.absolute())), width), (LEFT, 628))
        if trouble := store.trouble:
            detail = self.gettext("The trouble with {file} was: {detail}")
            detail = detail.format(file=trouble.path.name, detail=trouble.detail[:80])
            self.put(Text(printable(detail), 21, palette.ORANGE, "left", width), (LEFT, 664))
