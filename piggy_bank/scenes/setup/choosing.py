"""What the setup and its options share: each choice is saved, shown and named at once."""

from abc import ABC, abstractmethod

from piggy_bank.family.seats import Table
from piggy_bank.scenes.common.screen import Screen
from piggy_bank.speech.line import Line


class ChoosingScreen(Screen, ABC):
    @abstractmethod
    def lay_out(self) -> None: ...

    def choose(self, table: Table, line: Line) -> None:
        self.family.table = table
        self.context.keep()
        self.lay_out()
        self.cues.tell(line)
