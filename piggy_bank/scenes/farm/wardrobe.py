"""The wardrobe: what is owned can be put on, and the rest are outlines."""

from functools import partial

from piggy_bank.family.people import Animal
from piggy_bank.family.things import CLOTHES
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.people.animals import AnimalChoice
from piggy_bank.scenes.common.play_screen import PlayScreen
from piggy_bank.speech import farm, lines
from piggy_bank.stage.layout import box, grid
from piggy_bank.stage.pictures import Backdrop, Panel, Picture, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.figure import Figure
from piggy_bank.widgets.controls.button import SMALLEST
from piggy_bank.widgets.controls.prompts import coax
from piggy_bank.widgets.effects.sparkles import sparkle
from piggy_bank.widgets.farm.things import on_a_shelf

FIGURE_AT, SWAP_AT, GO_AT = (215, 534), (57, 660), (370, 656)
CELL, ROOM = (112, 120), (96, 96)
HATS_FIRST = sorted(CLOTHES, key=lambda thing: -(thing.slot or 0))
PLACES = {
    thing.id: at
    for thing, at in zip(HATS_FIRST, grid(len(CLOTHES), 7, (116, 140), (845, 404)), strict=True)
}
WORN = Panel(108, 112, 18, palette.PALE_GOLD, palette.PLUM, 5)


class Wardrobe(PlayScreen):
    name = "wardrobe"
    backdrop = Backdrop("wardrobe/backdrop")
    caption_y = 60

    def __init__(self, context: Context, who: Animal) -> None:
        super().__init__(context)
        self._child = self.family.people[who]
        self.players, owns = [self._child], self._child.belongings.owns
        self._figure = self.content.add(self._new_figure())
        self.ahead = self._figure.poses
        self._lacking = [thing for thing in PLACES if thing not in owns]
        for thing in self._lacking:
            self.content.add(Sprite(on_a_shelf(thing, ROOM, owned=False), PLACES[thing]))
        self._clothes = {
            thing: self.add_button(
                f"wear-{thing}", self._picture(thing), box(at, *CELL), partial(self._wear, thing)
            )
            for thing, at in PLACES.items()
            if thing in owns
        }
        if self.family.unused_animals:
            self.add_round_button("swap-animal", "swap-animal", SWAP_AT, SMALLEST, self._ask_which)
        self._go = self.add_round_button("go", "check", GO_AT, 110, self.escape)
        self.add_corners("back", "back", self.escape)

    def script(self) -> Script:
        self.cues.start(self._figure.wave())
        if self._clothes:
            return coax(self.cues, [*self._clothes.values()], [farm.WHAT_TO_WEAR], ())
        return coax(self.cues, [self._go], [farm.NO_CLOTHES_YET], ())

    def escape(self) -> None:
        self.go.farm(self._child.animal)

    def tap_elsewhere(self, point: Point | None) -> None:
        for thing in self._lacking:
            if point and box(PLACES[thing], *CELL).collidepoint(point):
                self.cues.tell(farm.NAME_OF[thing], farm.FROM_THE_STALL)
        if point and box(self._figure.to_stage((0, -90)), 260, 440).collidepoint(point):
            self._figure.cheer()

    def _new_figure(self) -> Figure:
        return Figure(self.cues, self._child.animal, FIGURE_AT, 1, self._child.wearing)

    def _picture(self, thing: str) -> Picture:
        shown = on_a_shelf(thing, ROOM)
        return stack((WORN, 0, -4), shown) if thing in self._child.wearing else shown

    def _wear(self, thing: str) -> None:
        self._child.belongings.put_on_or_take_off(thing)
        self.context.keep()
        for other, button in self._clothes.items():
            button.sprite.picture = self._picture(other)
        self._figure.portrait.wear(self._child.wearing)
        if thing in self._child.wearing:
            self.cues.tell(farm.NAME_OF[thing])
            self._delight()

    def _ask_which(self) -> None:
        self.open(AnimalChoice(self.context, self._become, as_is=self._child.animal))

    def _become(self, animal: Animal) -> None:
        if animal is not self._child.animal:
            self.family.change_animal(self._child.animal, animal)
            self.context.keep()
            self._figure.become(animal)
        self.cues.tell(lines.YOU_ARE[animal])
        self._delight()

    def _delight(self) -> None:
        self._figure.cheer()
        sparkle(self.cues, self._figure.portrait.on_stage, 170, "star")
