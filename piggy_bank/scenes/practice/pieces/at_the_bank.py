"""The barn's activities stand round a bank, whose coins count when they are touched."""

from collections.abc import Sequence

from piggy_bank.scenes.common.teaching.activity import Activity, P, copies
from piggy_bank.scenes.common.teaching.taps import Asides
from piggy_bank.stage.layout import box
from piggy_bank.stage.motion import appear
from piggy_bank.stage.pictures import Picture
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.widgets.controls.button import Tappable
from piggy_bank.widgets.counting.caller import Caller
from piggy_bank.widgets.effects.sparkles import sparkle
from piggy_bank.widgets.table.bank import Bank

BANK_AT = 600, 385
BELLY = box((588, 387), 290, 230)
CARD_PLACES = (972, 470), (1126, 470)


class AtTheBank(Activity[P]):
    fills_the_stage = True

    def stand_bank(self, holds: int, total: int, hidden: bool = False) -> None:
        self.bank = self.props.add(Bank(self.cues, BANK_AT, calm=True))
        self.bank.show(holds, total, self.problem.unit, hidden=hidden)
        self._hidden, self._counted, self._caller = hidden, 0, Caller(self.cues)
        self.cues.start(appear(self.bank))

    @property
    def roomy(self) -> int:
        """A bank with room for any numeral on the row, so that its size tells nothing."""
        unit, largest = self.problem.unit, self.problem.numerals[-1]
        return next(slots * unit for slots in (5, 10, 20) if slots * unit >= largest)

    def lay(self, picture: Picture, place: int) -> Sprite:
        self.cues.sound("card-place")
        card = self.wings.add(Sprite(picture, CARD_PLACES[place]))
        self.cues.start(appear(card))
        return card

    def asides(self) -> Asides:
        if self._hidden or not self.bank.coins:
            return {}
        return {Tappable(self.cues, "count", Sprite(), BELLY): self._count_one_more}

    def things(self, count: int) -> Sequence[Sprite]:
        same = not self._hidden and count == len(self.bank.coins)
        return copies(self.bank.coins) if same else super().things(count)

    def rejoice(self) -> None:
        self.bank.rejoice()
        sparkle(self.cues, BANK_AT, 270, "heart")

    def _count_one_more(self) -> Script:
        index = self._counted % len(self.bank.coins)
        self._counted += 1
        number = (index + 1) * self.problem.unit
        self._caller.call(number, self.bank.slot_on_stage(index))
        if index + 1 == len(self.bank.coins) and number == self.problem.answer:
            self.on_help()
        return self.cues.quiet()
