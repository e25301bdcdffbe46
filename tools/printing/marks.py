"""What tells the three decks apart once they are mixed: a picture, which works in grey too."""

from typing import NamedTuple

from piggy_bank.practice.wording import N_
from piggy_bank.stage.pictures import Panel, Picture, Svg, stack
from piggy_bank.widgets import palette

BADGE = Panel(27, 27, 5, palette.WHITE, palette.PLUM, 2)
"""Square, so that no child counts it as one more coin."""


class Mark(NamedTuple):
    emblem: Svg
    name: str
    players: str

    @property
    def badge(self) -> Picture:
        return stack(BADGE, self.emblem)


MARKS = {
    "little": Mark(Svg("places/pond/duck", 0.23), N_("The duck deck"), N_("For age 4")),
    "classic": Mark(
        Svg("places/orchard/apple", 0.37), N_("The apple deck"), N_("For ages 5 and 6")
    ),
    "fives": Mark(
        Svg("places/market/carrots", 0.19), N_("The carrot deck"), N_("For counting by fives")
    ),
}
