"""The stall: three things, of which a child may buy one. The green button keeps saving."""

from collections.abc import Callable

from msgspec import Struct

from piggy_bank.family.people import Animal
from piggy_bank.family.stall import stock
from piggy_bank.family.things import THINGS
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.play_screen import GO_AT, GO_SIDE, PlayScreen
from piggy_bank.scenes.stall.paying import TRAY, Paying
from piggy_bank.scenes.stall.ware import GLOW, Ware
from piggy_bank.speech import farm
from piggy_bank.speech.activities.pay_the_price import costs
from piggy_bank.stage.director import GUARD_SECONDS
from piggy_bank.stage.layout import box, row
from piggy_bank.stage.motion import fly, tween
from piggy_bank.stage.pictures import Backdrop, Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, Task, during, together, until, wait
from piggy_bank.widgets.characters.figure import Figure
from piggy_bank.widgets.characters.portrait import HOST, Mood
from piggy_bank.widgets.controls.button import Button, disc
from piggy_bank.widgets.controls.prompts import coax
from piggy_bank.widgets.counting.slate import EASEL
from piggy_bank.widgets.effects.sparkles import sparkle
from piggy_bank.widgets.farm.savings import Savings

HOST_AT, COUNTER_AT, SAVINGS_AT, CHILD_AT = (275, 426), (640, 566), (164, 530), (382, 640)
SHELF_AT, SHELF_PITCH = (887, 0), 232
BACK_AT, BACK_SIDE = (1210, 652), 104


class Bought(Struct, tag="bought", tag_field="kind"):
    who: Animal
    thing: str
    price: int


class Stall(PlayScreen):
    name = "stall"
    backdrop = Backdrop("stall/backdrop")
    caption_y = 44

    def __init__(self, context: Context, who: Animal, then: Callable[[str | None], None]) -> None:
        """`then` is given what was bought, if anything."""
        super().__init__(context)
        self._child, self._then = self.family.people[who], then
        self.players, coins = [self._child], self._child.belongings.savings
        self._host = self.content.add(Figure(self.cues, HOST, HOST_AT, 0.95))
        self.content.add(Sprite(Svg("stall/counter"), COUNTER_AT))
        shelf = stock(self._child)
        places = row(len(shelf), SHELF_PITCH, SHELF_AT)
        self._wares = [
            Ware(self.cues, thing, price, coins, x)
            for (thing, price), (x, _) in zip(shelf.items(), places, strict=True)
        ]
        for ware in self._wares:
            self.content.add(ware.stand)
        self._savings = self.content.add(Savings(self.cues, SAVINGS_AT, 0.44, coins))
        self._figure = self.content.add(Figure(self.cues, who, CHILD_AT, 0.58, self._child.wearing))
        self._go = Button(
            self.cues, "go", disc("play", GO_SIDE, True), box(GO_AT, GO_SIDE, GO_SIDE)
        )
        self.content.add(self._go.sprite)
        self.ahead = (TRAY, GLOW, EASEL, *self._host.poses, *self._figure.poses)
        self.add_corners("home", "home", self.go.title)

    def escape(self) -> None:
        self._then(None)

    def script(self) -> Script:
        self.context.keep()
        self.cues.start(self._host.wave())
        while ware := (yield from self._choose()):
            if (yield from self._sell(ware)):
                break
        self._then(ware.thing if ware else None)

    def _choose(self) -> Task[Ware | None]:
        """Buying and saving are put alike, and neither is urged."""
        affordable = [ware for ware in self._wares if ware.affordable]
        ways = [farm.TO_BUY, farm.TO_SAVE] if affordable else [farm.TO_SAVE]
        self.question = farm.savings(self._savings.coins), *ways
        coaxing = coax(self.cues, [*affordable, self._go], self.question, ways)
        return during(self._browse(), coaxing)

    def _browse(self) -> Task[Ware | None]:
        while True:
            chosen = yield from self.targets.choose([*self._wares, self._go])
            ware = [*self._wares, None][chosen]
            if ware is None or ware.affordable:
                return ware
            self.cues.tell(farm.NAME_OF[ware.thing], costs(ware.price), farm.NOT_YET)

    def _sell(self, ware: Ware) -> Task[bool]:
        """False if they change their mind."""
        self._single_out(ware)
        paying = Paying(self, ware.price, self._savings)
        self.content.add(self._figure)
        yield from together(paying.set_out(), self.cues.say(farm.NAME_OF[ware.thing]))
        paid = yield from self._unless_they_go_back(paying.until_paid())
        self.question = ()
        if not paid:
            paying.give_up()
            self.context.director.guard(GUARD_SECONDS)  # the green button is now where they tapped
            self._single_out(None)
            return False
        self._child.belongings.buy(ware.thing)
        self.context.keep(Bought(self._child.animal, ware.thing, ware.price))
        yield from paying.conclude()
        yield from together(paying.clear_away(), self._hand_over(ware))
        return True

    def _unless_they_go_back(self, paying: Script) -> Task[bool]:
        ended: list[bool] = []

        def pay() -> Script:
            yield from paying
            ended.append(True)

        back = self.add_round_button(
            "back", "back", BACK_AT, BACK_SIDE, lambda: ended.append(False)
        )
        yield from during(until(lambda: ended), pay())
        self.targets.buttons.remove(back)
        self.targets.choices = ()
        back.sprite.remove()
        return ended[0]

    def _single_out(self, chosen: Ware | None) -> None:
        self._go.sprite.alpha = chosen is None
        self._host.portrait.feel(Mood.LOOKING_RIGHT if chosen else Mood.CONTENT)
        for ware in self._wares:
            ware.light(ware is chosen)
            self.cues.start(tween(ware.stand, 0.2, alpha=1 if chosen in (None, ware) else 0.35))

    def _hand_over(self, ware: Ware) -> Script:
        figure, worn = self._figure, THINGS[ware.thing].slot
        goods = self.cues.air.adopt(ware.sprite)
        self.cues.tell(farm.ALL_YOURS)
        self._host.cheer()
        to = figure.portrait.on_stage if worn else figure.to_stage((130, -20))
        yield from fly(goods, to, 0.7, 110 * self.cues.lively, scale=0.55 if worn else 0.8)
        goods.alpha = not worn
        figure.portrait.wear(self._child.wearing)
        figure.cheer()
        self.cues.sound("present")
        sparkle(self.cues, to, 130, "star")
        yield from together(self.cues.quiet(), wait(1.2))
