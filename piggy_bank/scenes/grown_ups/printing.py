"""Opening the deck to print. It always says where the file is: a viewer can fail in silence."""

from textwrap import wrap

from piggy_bank.practice.wording import N_
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.screen import Overlay
from piggy_bank.scenes.grown_ups.page import TINT, label, printable
from piggy_bank.speech.language import ENGLISH, Language
from piggy_bank.stage.layout import box, middle, offsets
from piggy_bank.stage.pictures import Panel, Picture, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, until
from piggy_bank.stage.viewer import Viewing
from piggy_bank.widgets import palette
from piggy_bank.widgets.controls.button import sheet, tile

OPENING = (
    N_("The deck is opening in your PDF viewer"),
    N_("Its first page says which pages to print. If nothing appears, open this file yourself:"),
)
FAILED = (
    N_("No PDF viewer opened"),
    N_("Open this file in a web browser, or copy it to a computer that can print:"),
)
WIDTH, BUTTON = 900, (280, 90)
PATH_LETTERS, PATH_LINES = 66, 3


class Printing(Overlay):
    name = "printing"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._file = context.soundtrack.language.printed_deck
        if not self._file.exists():
            self._file = Language(ENGLISH).printed_deck
        self._was_full_screen = context.window.full_screen
        self.content.add(Sprite(sheet(WIDTH + 100, 590), middle(360)))
        self.content.add(Sprite(Svg("icons/printer", 1.2), middle(150)))
        self._news = self.content.add(Sprite(self._worded(*OPENING), middle(246)))
        self.content.add(Sprite(_whereabouts(str(self._file)), middle(432)))
        done = stack(tile(*BUTTON, chosen=True), (label(context.gettext("Done"), 240, 30), 0, -3))
        self.add_button("go", done, box(middle(570), *BUTTON), self.close)

    def script(self) -> Script:
        self.context.window.full_screen = False  # or the viewer may open unseen behind the game
        viewing = Viewing(self._file)
        yield from until(lambda: viewing.failed)
        self._news.picture = self._worded(*FAILED, palette.ORANGE)

    def close(self) -> None:
        if self._was_full_screen:
            self.context.window.full_screen = True
        super().close()

    def _worded(self, news: str, advice: str, colour: str = palette.BLUE) -> Picture:
        gettext = self.context.gettext
        return stack(
            Text(gettext(news), 40, colour, width=WIDTH),
            (Text(gettext(advice), 25, palette.PLUM, width=640, lines=2), 0, 74),
        )


def _whereabouts(path: str) -> Picture:
    """A path may have no space to wrap at."""
    letters = max(PATH_LETTERS, len(path) // PATH_LINES + 1)
    lines = wrap(printable(path), letters)
    places = offsets(len(lines), 30)
    words = ((label(line, WIDTH - 30, 23), 0, y) for line, y in zip(lines, places, strict=True))
    return stack(Panel(WIDTH, 124, 22, TINT), *words)
