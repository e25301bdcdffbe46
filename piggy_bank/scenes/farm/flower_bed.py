"""A plant for each skill: it sprouts when met, buds when going well, and opens when mastered."""

from piggy_bank.family.people import Person
from piggy_bank.practice.mastery import is_going_well
from piggy_bank.scenes.farm.plan import Bed
from piggy_bank.stage.layout import row
from piggy_bank.stage.pictures import Svg, stack
from piggy_bank.stage.sprite import Sprite

WIDTH, PLANTS_Y = 124, -22


class FlowerBed(Sprite):
    def __init__(self, bed: Bed, child: Person) -> None:
        super().__init__(at=bed.at)
        self.bloom, self._child = f"landmarks/bloom-{bed.colour}", child
        places = row(len(bed.skills), WIDTH / len(bed.skills), (0, PLANTS_Y))
        self.places = dict(zip(bed.skills, places, strict=True))
        self.grow()

    def grow(self) -> None:
        plants = ((Svg(self._plant(skill)), *at) for skill, at in self.places.items())
        self.picture = stack(Svg("landmarks/flower-bed"), *plants)

    def _plant(self, skill: str) -> str:
        """A flower that has opened stays open, even if its skill later wants more practice."""
        if skill in self._child.celebrated:
            return self.bloom
        if is_going_well(self._child.progress.record_of(skill)):
            return "landmarks/bud"
        return "landmarks/sprout" if skill in self._child.progress.skills else "landmarks/seed"
