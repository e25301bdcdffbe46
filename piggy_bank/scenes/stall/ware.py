"""A thing on the stall's shelf, with its price tag."""

from piggy_bank.family.things import THINGS
from piggy_bank.stage.layout import box
from piggy_bank.stage.pictures import Picture, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.widgets import palette
from piggy_bank.widgets.controls.button import Tappable
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.farm.things import on_a_shelf
from piggy_bank.widgets.table.cards import coin

ROOM, ROOM_FOR_CLOTHES, SHELF_Y, TAG_Y = (190, 166), (170, 140), 290, 352
GLOW = Svg("stall/glow")
PIP, LACKING = coin(1, 0.34, new=True), Svg("coins/slot", 0.34)


class Ware(Tappable):
    def __init__(self, cues: Cues, thing: str, price: int, savings: int, x: float) -> None:
        self.thing, self.price, self._savings = thing, price, savings
        self.affordable = price <= savings
        self.stand = Sprite()
        self._glow = self.stand.add(Sprite(at=(x, 190)))
        self._tag = self.stand.add(Sprite(at=(x, TAG_Y)))
        room = ROOM_FOR_CLOTHES if THINGS[thing].slot else ROOM
        goods = self.stand.add(Sprite(on_a_shelf(thing, room), (x, SHELF_Y - 4 - room[1] / 2)))
        name = f"buy-{thing}" if self.affordable else f"look-{thing}"
        super().__init__(cues, name, goods, box((x, 258), 220, 296))
        self.light(False)

    def light(self, chosen: bool) -> None:
        """The coins that are still to be saved are empty places on the tag."""
        self._glow.picture = GLOW if chosen else None
        top = -23 if self.price > 10 else -5
        pips: list[tuple[Picture, float, float]] = [
            (
                PIP if index < self._savings else LACKING,
                8 + 19.5 * (index % 5),
                top + 17.5 * (index // 5) + 3 * (index // 10),
            )
            for index in range(self.price)
        ]
        tag = Svg("stall/price-tag-chosen" if chosen else "stall/price-tag")
        numeral = Text(str(self.price), 76, palette.PLUM, width=78)
        self._tag.picture = stack(tag, (numeral, -52, 4), *pips)
