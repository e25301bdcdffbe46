"""The company at a place: the child's animal on its perch, the host, and the path of stars."""

from piggy_bank.family.people import Person
from piggy_bank.practice.places import Place
from piggy_bank.practice.progress import SITTING_LENGTH
from piggy_bank.scenes.practice.scenery import SCENERY
from piggy_bank.stage.motion import tween
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.widgets.characters.figure import Figure
from piggy_bank.widgets.characters.portrait import HOST, Portrait
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.effects.star_path import StarPath

CHILD_AT, HOOVES_AT = (120, 400), (120, 474)
RAFT, RAFT_AT = Svg("places/pond/raft"), (750, 545)


class Setting(Sprite):
    def __init__(self, cues: Cues, place: Place, child: Person, steps: int) -> None:
        super().__init__()
        self.cues, self._scenery = cues, SCENERY[place]
        perch_at, _, host_at, afloat = self._scenery
        if afloat:
            self.add(Sprite(Svg(f"places/{place}/perch-back"), perch_at))
        self.child = self.add(Portrait(cues, child.animal, CHILD_AT, 0.6, child.wearing))
        self.add(Sprite(Svg(f"places/{place}/perch"), perch_at))
        self._hooves = self.add(Sprite(Svg("practice/hooves"), HOOVES_AT))
        self.wings = self.add(Sprite())
        self.host = self.wings.add(Figure(cues, HOST, host_at, 0.7)) if host_at else None
        self._raft = self.add(Sprite(at=RAFT_AT))
        self.path = self.add(StarPath(cues, SITTING_LENGTH, steps, child.animal))

    def make_room(self, host_leaves: bool, borrowed: bool) -> None:
        self._raft.picture = RAFT if borrowed and self._scenery.afloat else None
        if self.host:
            self.cues.start(tween(self.host, 0.2, alpha=not host_leaves))

    def leave_the_perch(self) -> None:
        self.child.alpha = self._hooves.alpha = 0

    def cheer(self) -> None:
        self.child.cheer()
        if self.host:
            self.host.cheer()
