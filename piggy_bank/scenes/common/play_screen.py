"""A screen whose time counts as play: in each player's diary, and towards the sunset."""

from datetime import date

from piggy_bank.family.diary import add_seconds
from piggy_bank.family.people import Person
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.screen import Screen

LEFT_ALONE, NOTED_EVERY = 15, 1
"""Seconds. Play is always spoken, so a long quiet means that nobody is playing."""
GO_AT, GO_SIDE = (1203, 643), 130


class PlayScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.players: list[Person] = []
        """Whose time this is."""
        self._unnoted = self._quiet_for = 0.0

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self._quiet_for = 0 if self.voice.saying else self._quiet_for + seconds
        self._unnoted += seconds * (self._quiet_for < LEFT_ALONE)
        if self._unnoted >= NOTED_EVERY:
            self._unnoted -= NOTED_EVERY
            self.context.daylight.spend(NOTED_EVERY)
            for person in self.players:
                add_seconds(person.seconds_played, date.today().toordinal(), NOTED_EVERY)
