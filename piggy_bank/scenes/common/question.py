"""A yes-or-no question over another screen, asked with a picture."""

from collections.abc import Callable

from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.screen import Overlay
from piggy_bank.speech import lines
from piggy_bank.speech.line import Line
from piggy_bank.stage.layout import box, middle
from piggy_bank.stage.pictures import Picture
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.widgets.controls.button import disc, sheet
from piggy_bank.widgets.controls.prompts import coax

SIDE = 160


class Question(Overlay):
    name = "question"

    def __init__(
        self,
        context: Context,
        picture: Picture,
        line: Line,
        agree: Callable[[], None],
        risky: bool = False,
    ) -> None:
        """If agreeing is `risky`, the way forward is to decline."""
        super().__init__(context)
        self._line, self._agree = line, agree
        self.content.add(Sprite(sheet(760, 570, radius=60), middle(345)))
        self.content.add(Sprite(picture, middle(240)))
        no, yes = ("go", "answer-yes") if risky else ("answer-no", "go")
        self._answers = [
            self.add_button(yes, disc("yes", SIDE), box(middle(510, -140), SIDE, SIDE), self._yes),
            self.add_button(no, disc("no", SIDE), box(middle(510, 140), SIDE, SIDE), self.close),
        ]
        self.add_corners("back", "back", self.close)

    def script(self) -> Script:
        question = self._line, lines.THUMBS_UP
        return coax(self.cues, self._answers, question, question)

    def _yes(self) -> None:
        self.close_and(self._agree)
