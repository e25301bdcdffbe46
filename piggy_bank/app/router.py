"""The one place that knows every scene. Each is imported when first wanted, to start sooner."""

from collections.abc import Callable
from importlib import import_module

from piggy_bank.family.people import Animal
from piggy_bank.family.seats import Match
from piggy_bank.practice.places import Place
from piggy_bank.rules.modes import Mode
from piggy_bank.scenes.common.context import Context, Result
from piggy_bank.stage.scene import Scene

AFTER_THE_TITLE = "setup.scene", "farm.scene", "table.scene", "grown_ups.gate", "grown_ups.corner"


def load_the_next_scenes() -> None:
    """In the background, or the first tap would wait for them."""
    for scene in AFTER_THE_TITLE:
        import_module(f"piggy_bank.scenes.{scene}")


class Router:
    context: Context

    def title(self) -> None:
        from piggy_bank.scenes.title import Title

        self._show(Title(self.context))

    def setup(self) -> None:
        from piggy_bank.scenes.setup.scene import Setup

        self._show(Setup(self.context))

    def tutorial(self, pupil: Animal, mode: Mode, then: Callable[[], None]) -> None:
        from piggy_bank.scenes.tutorial import Tutorial

        self._show(Tutorial(self.context, pupil, mode, then))

    def table(self, wipe: bool = True) -> None:
        from piggy_bank.scenes.table.scene import TableScene

        self._show(TableScene(self.context, self._match), wipe)

    def round_end(self) -> None:
        from piggy_bank.scenes.round_end import RoundEnd

        self._show(RoundEnd(self.context, self._match), wipe=False)

    def winner(self, result: Result, returning: bool = False) -> None:
        from piggy_bank.scenes.winner import Winner

        self._show(Winner(self.context, result, returning))

    def farm(self, who: Animal, arriving: str | None = None) -> None:
        from piggy_bank.scenes.farm.scene import Farm

        self._show(Farm(self.context, who, arriving))

    def stall(self, who: Animal, then: Callable[[str | None], None]) -> None:
        from piggy_bank.scenes.stall.scene import Stall

        self._show(Stall(self.context, who, then))

    def delivery(self, who: Animal, thing: str, then: Callable[[], None]) -> None:
        from piggy_bank.scenes.farm.delivery import Delivery

        self._show(Delivery(self.context, who, thing, then))

    def wardrobe(self, who: Animal) -> None:
        from piggy_bank.scenes.farm.wardrobe import Wardrobe

        self._show(Wardrobe(self.context, who))

    def free_bank(self, who: Animal) -> None:
        from piggy_bank.scenes.farm.free_bank import FreeBank

        self._show(FreeBank(self.context, who))

    def practice(self, learner: Animal, place: Place) -> None:
        from piggy_bank.scenes.practice.scene import Practice

        self._show(Practice(self.context, learner, place))

    def grown_ups(self) -> None:
        from piggy_bank.scenes.grown_ups.corner import Corner
        from piggy_bank.scenes.grown_ups.gate import Gate

        self._show(Gate(self.context, then=lambda: self._show(Corner(self.context))))

    @property
    def _match(self) -> Match:
        assert self.context.family.match, "there is no game in progress"
        return self.context.family.match

    def _show(self, scene: Scene, wipe: bool = True) -> None:
        self.context.director.show(scene, wipe and not self.context.family.settings.less_motion)
