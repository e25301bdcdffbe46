"""Between games, a child sees what they have bought arrive, and goes straight back."""

from collections.abc import Callable

from piggy_bank.family.people import Animal
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.play_screen import GO_AT, GO_SIDE
from piggy_bank.scenes.farm.grounds import Grounds
from piggy_bank.stage.timeline import Script


class Delivery(Grounds):
    name = "delivery"

    def __init__(self, context: Context, who: Animal, thing: str, then: Callable[[], None]) -> None:
        super().__init__(context, who, thing)
        self._then = then
        self.add_round_button("go", "play", GO_AT, GO_SIDE, then)

    def script(self) -> Script:
        yield from self.arrival()
        self._then()
