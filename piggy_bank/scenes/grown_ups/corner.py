"""The corner itself: a row of tabs, and a sheet that holds the chosen page."""

from functools import partial

from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.screen import CORNER, Screen
from piggy_bank.scenes.grown_ups.children import ChildrenPage
from piggy_bank.scenes.grown_ups.credits import CreditsPage
from piggy_bank.scenes.grown_ups.how_to_play import HowToPlayPage
from piggy_bank.scenes.grown_ups.page import Page, label
from piggy_bank.scenes.grown_ups.settings import SettingsPage
from piggy_bank.stage.layout import box, middle
from piggy_bank.stage.pictures import stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.widgets.controls.button import SMALLEST, sheet, tile

PAGES = SettingsPage, ChildrenPage, HowToPlayPage, CreditsPage
TAB_WIDTH, TAB_HEIGHT, TAB_PITCH = 268, 80, 287


class Corner(Screen):
    name = "grown_ups"
    caption_y = 684

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pages = [page(self, self._lay_out) for page in PAGES]
        self._turn_to(self._pages[0])

    def escape(self) -> None:
        self.go.title()

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self._full_screen != self.context.window.full_screen:  # F11 moves the switch too
            self._lay_out()

    def _turn_to(self, page: Page) -> None:
        self._page = page
        self.voice.skip()
        self._lay_out()

    def _lay_out(self) -> None:
        self._full_screen = self.context.window.full_screen
        self.clear_buttons()
        self.content.add(Sprite(sheet(1252, 594, radius=32), middle(413)))
        self.add_round_button("go", "home", (CORNER, CORNER), SMALLEST, self.go.title)
        for index, page in enumerate(self._pages):
            picture = stack(
                tile(TAB_WIDTH, TAB_HEIGHT, page is self._page),
                (page.icon, -88, -3),
                (label(self.context.gettext(page.title), 176, 29), 32, -3),
            )
            rect = box((268 + index * TAB_PITCH, CORNER), TAB_WIDTH, TAB_HEIGHT)
            self.add_button(f"tab-{page.name}", picture, rect, partial(self._turn_to, page))
        self._page.lay_out()
