"""The deck and the gold, which have a sheet of their own so that they do not crowd the setup."""

from functools import partial

from msgspec.structs import replace

from piggy_bank.family.seats import Table
from piggy_bank.rules.cards import DECKS
from piggy_bank.rules.game import coin_choices
from piggy_bank.rules.modes import Mode
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.screen import Overlay
from piggy_bank.scenes.setup.choosing import ChoosingScreen
from piggy_bank.speech import games, lines
from piggy_bank.speech.line import Line
from piggy_bank.stage.layout import box, middle, row
from piggy_bank.stage.pictures import Picture, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.controls.badges import deck_badge, gold_badge
from piggy_bank.widgets.controls.button import sheet, tile
from piggy_bank.widgets.controls.prompts import coax

SHEET = sheet(760, 540)
DECK_WIDTH, GOLD_WIDTH, HEIGHT, GAP = 204, 124, 132, 20


class Options(ChoosingScreen, Overlay):
    name = "options"
    caption_y = 676

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.add_corners("back", "back", self.close)
        self.lay_out()

    def script(self) -> Script:
        return coax(self.cues, [self._done], [games.CHOOSE_THE_CARDS], [lines.WHEN_READY])

    def lay_out(self) -> None:
        self.clear_buttons()
        self.content.add(Sprite(SHEET, middle(360)))
        table = self.family.next_table
        amounts = () if table.mode is Mode.TOGETHER else coin_choices(len(table.seats))
        places = row(len(DECKS), DECK_WIDTH + GAP, middle(200 if amounts else 280))
        for deck, at in zip(DECKS, places, strict=True):
            wish = replace(table, deck=deck)
            self._offer(f"deck-{deck}", deck_badge(deck), at, DECK_WIDTH, wish, lines.DECK[deck])
        places = row(len(amounts), GOLD_WIDTH + GAP, middle(364))
        for coins, at in zip(amounts, places, strict=True):
            wish, said = replace(table, coins=coins), lines.gold_each(coins)
            self._offer(f"gold-{coins}", gold_badge(coins), at, GOLD_WIDTH, wish, said)
        self._done = self.add_round_button("go", "check", middle(530), 132, self.close)

    def _offer(
        self, name: str, badge: Picture, at: Point, width: float, table: Table, line: Line
    ) -> None:
        picture = stack(tile(width, HEIGHT, table == self.family.table), (badge, 0, -4))
        self.add_button(name, picture, box(at, width, HEIGHT), partial(self.choose, table, line))
