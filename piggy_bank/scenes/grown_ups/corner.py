"""The corner itself."""

from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.screen import CORNER, Screen
from piggy_bank.widgets.button import SMALLEST


class Corner(Screen):
    name = "grown_ups"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.add_round_button("go", "home", (CORNER, CORNER), SMALLEST, self.go.title)
