"""The picture of one child's farm, and a new thing's arrival in it."""

from math import dist

from piggy_bank.family.people import Animal
from piggy_bank.family.things import LIVING, MADE, THINGS
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.play_screen import PlayScreen
from piggy_bank.scenes.common.sunset import SettingSun
from piggy_bank.scenes.farm.flower_bed import FlowerBed
from piggy_bank.scenes.farm.plan import BEDS, FAR, FAR_SCALE, HOME, LANDMARKS, NEAR, SPOTS
from piggy_bank.scenes.farm.resident import Resident
from piggy_bank.speech import farm, lines
from piggy_bank.stage.layout import box, middle
from piggy_bank.stage.motion import appear, fly, linear, tween, vanish
from piggy_bank.stage.pictures import Backdrop, Picture, Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, together, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.characters.creature import Haunt
from piggy_bank.widgets.characters.figure import SOLES, Figure
from piggy_bank.widgets.effects.sparkles import RAYS, sparkle
from piggy_bank.widgets.farm.dusk import at_dusk
from piggy_bank.widgets.farm.savings import Savings
from piggy_bank.widgets.farm.things import art_of

FIGURE_SIZE, WALKING_SPEED = 0.37, 330
BY_DAY = (
    Haunt("farm/sun", "twinkle", (1106, 56), 0.75),
    Haunt("places/orchard/butterfly", "flutter", (196, 352), 0.6),
)
LOW_SUN = 1050, 128
SAVINGS_AT, SAVINGS_SIZE = (142, 652), 0.32
SHOWN_AT, SHOWN_SIZE = middle(250), 1.3
OUTLINED = 3
"""Of each kind, the next few that are to come."""


class Grounds(PlayScreen):
    def __init__(self, context: Context, who: Animal, arriving: str | None) -> None:
        self.dusk = context.dusk
        light = at_dusk if self.dusk else None
        self.backdrop = Backdrop("backdrops/farm", light)
        self.creatures = () if self.dusk else BY_DAY
        super().__init__(context)
        self.child, self.arriving = self.family.people[who], arriving
        self.players = [self.child]
        self.sun = self.content.add(SettingSun(self, LOW_SUN)) if self.dusk else None
        self.glow = self.content.add(Sprite())
        self.landmarks = {
            name: self.content.add(Sprite(Svg(f"landmarks/{name}", 1, light), landmark.at))
            for name, landmark in LANDMARKS.items()
        }
        self.beds = [self.content.add(FlowerBed(bed, self.child)) for bed in BEDS.values()]
        self.residents = self._settle_residents()
        self._walker = self.content.add(Sprite(at=HOME))
        self.figure = self._walker.add(
            Figure(self.cues, who, (0, -SOLES * FIGURE_SIZE), FIGURE_SIZE, self.child.wearing)
        )
        coins = self.child.belongings.savings
        self._savings = self.content.add(Savings(self.cues, SAVINGS_AT, SAVINGS_SIZE, coins))
        self.ahead = (RAYS, *self.figure.poses, *([_large(arriving)] if arriving else ()))
        self.add_corners("home", "home", self.go.title)

    def escape(self) -> None:
        self.go.title()

    def tap_elsewhere(self, point: Point | None) -> None:
        if not (point and self.targets.choices and self._poke(point)):
            super().tap_elsewhere(point)

    def walk(self, way: tuple[Point, ...]) -> Script:
        for x, y in way:
            far = min(1, max(0, (NEAR - y) / (NEAR - FAR)))
            seconds = dist(self._walker.at, (x, y)) / WALKING_SPEED
            yield from tween(
                self._walker, seconds, linear, x=x, y=y, scale=1 - far * (1 - FAR_SCALE)
            )

    def show_off(self, picture: Picture, saying: Script, to: Point, scale: float) -> Script:
        """Something is held up large until `saying` ends, and then flies to where it belongs."""
        rays = self.cues.air.add(Sprite(RAYS, SHOWN_AT))
        shown = self.cues.air.add(Sprite(picture, SHOWN_AT))
        self.cues.sound("present")
        self.figure.cheer()
        yield from together(saying, appear(rays, 0.4), appear(shown, 0.5), wait(1.2))
        yield from together(vanish(rays), fly(shown, to, 0.8, 60 * self.cues.lively, scale=scale))
        shown.remove()
        sparkle(self.cues, to, 100, "star")
        self.figure.cheer()

    def arrival(self) -> Script:
        """Clothes are already being worn."""
        if not self.arriving or not (spot := THINGS[self.arriving].spot):
            return
        resident, own = self.residents[spot], self.child.belongings
        scale = SPOTS[spot].size / SHOWN_SIZE * (1 if spot == self.arriving else 0.5)
        yield from wait(0.4)
        yield from self.show_off(
            _large(self.arriving), self.cues.say(farm.ARRIVED), resident.at, scale
        )
        resident.show(own.owns)
        resident.frolic()
        yield from together(self.cues.say(farm.NAME_OF[self.arriving]), wait(1.4))

    def _settle_residents(self) -> dict[str, Resident]:
        owns = self.child.belongings.owns
        here = [thing for thing in owns if thing != self.arriving]
        coming = (
            [thing.id for thing in kind if thing.id in SPOTS and thing.id not in owns][:OUTLINED]
            for kind in (LIVING, MADE)
        )
        shown = {*owns}.union(*(() if self.dusk else coming))
        return {
            thing: self.content.add(Resident(self.cues, thing, here))
            for thing in sorted(SPOTS, key=lambda thing: SPOTS[thing].at[1])
            if thing in shown
        }

    def _poke(self, point: Point) -> bool:
        touched = [one for one in self.residents.values() if one.rect.collidepoint(point)]
        if box(self.figure.to_stage((0, -30)), 90, 160).collidepoint(point):
            self.cues.tell(lines.YOU_ARE[self.child.animal])
            self.cues.start(self.figure.wave())
        elif touched:
            min(touched, key=lambda one: dist(one.at, point)).answer()
        elif box(SAVINGS_AT, 220, 140).collidepoint(point):
            self.cues.tell(farm.savings(self._savings.coins))
            self.cues.sound("gold")
            self._savings.jiggle()
        else:
            return False
        return True


def _large(thing: str) -> Picture:
    return Svg(art_of(thing), SHOWN_SIZE)
