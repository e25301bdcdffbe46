"""One of the three questions: a line on the child's page, and a page of its own."""

from piggy_bank.family.people import Person
from piggy_bank.practice.mastery import Mastery
from piggy_bank.practice.wording import N_
from piggy_bank.scenes.grown_ups.page import Page
from piggy_bank.stage.pictures import Panel
from piggy_bank.widgets import palette

LEFT, WIDTH = 140, 1096
MARKS = {
    Mastery.MASTERED: Panel(19, 19, 4, palette.GREEN, palette.PLUM, 2),
    Mastery.LEARNING: Panel(16, 16, 8, palette.WHITE, palette.ORANGE, 4),
    Mastery.NOT_MET: Panel(5, 5, 2.5, "#7d6676"),
}
"""By shape as well as by colour."""
MEANINGS = {
    Mastery.MASTERED: N_("Mastered"),
    Mastery.LEARNING: N_("Learning"),
    Mastery.NOT_MET: N_("Not yet met"),
}


class Topic:
    name: str
    question: str

    def __init__(self, page: Page, person: Person) -> None:
        self.page, self.person, self.progress = page, person, person.progress
        self.put, self.gettext = page.put, page.gettext

    def in_brief(self) -> str:
        raise NotImplementedError

    def lay_out(self) -> None:
        raise NotImplementedError
