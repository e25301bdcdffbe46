"""What a scene is given: the save, the sound, and the ways to other scenes."""

from collections.abc import Callable
from random import Random
from threading import Event
from typing import Protocol

from msgspec import Struct, field, to_builtins
from msgspec.structs import asdict, replace

from piggy_bank.family.family import Family
from piggy_bank.family.people import Animal, Person
from piggy_bank.family.seats import Match
from piggy_bank.pigs.characters import Pig
from piggy_bank.practice.places import Place
from piggy_bank.rules.modes import Mode, Side
from piggy_bank.scenes.common.daylight import Daylight
from piggy_bank.sound.soundtrack import Soundtrack
from piggy_bank.stage.director import Director
from piggy_bank.stage.trace import Trace
from piggy_bank.stage.window import Window
from piggy_bank.storage.store import Store


class Result(Struct, frozen=True):
    """How a game ended. It is all saved before any of it is shown."""

    match: Match
    winner: int | Side
    challenger: Pig | None


class Routes(Protocol):
    def title(self) -> None: ...
    def setup(self) -> None: ...
    def tutorial(self, pupil: Animal, mode: Mode, then: Callable[[], None]) -> None: ...
    def table(self, wipe: bool = True) -> None: ...
    def round_end(self) -> None: ...
    def winner(self, result: Result, returning: bool = False) -> None: ...
    def farm(self, who: Animal, arriving: str | None = None) -> None: ...
    def practice(self, learner: Animal, place: Place) -> None: ...
    def stall(self, who: Animal, then: Callable[[str | None], None]) -> None: ...
    def delivery(self, who: Animal, thing: str, then: Callable[[], None]) -> None: ...
    def wardrobe(self, who: Animal) -> None: ...
    def free_bank(self, who: Animal) -> None: ...
    def grown_ups(self) -> None: ...


class Context(Struct):
    family: Family
    store: Store
    window: Window
    director: Director
    soundtrack: Soundtrack
    trace: Trace
    go: Routes
    rng: Random
    """For shuffles, pigs and problems."""
    cosmetic_rng: Random
    """For looks and wordings."""
    daylight: Daylight = field(default_factory=Daylight)
    saving: Event | None = None
    """Set once the latest save is written."""
    traced_people: list[dict[str, object]] | None = None

    @property
    def dusk(self) -> bool:
        return self.daylight.is_over(self.family.settings)

    def keep(self, event: Struct | None = None) -> Event:
        """Save in the background. `event` is traced once the save has landed."""

        def report() -> None:
            if event:
                self.trace.write(**to_builtins(event))

        self.trace_family()
        self.saving = self.store.write(self.family, then=report)
        return self.saving

    def trace_family(self) -> None:
        people = [*map(_as_traced, self.family.people.values())]
        if people != self.traced_people:
            self.traced_people = people
            self.trace.write("family", people=people)

    def take_up(self, arrival: Family) -> None:
        """Become another family in place, since the sound and others hold on to these objects."""
        _fill(self.family.settings, arrival.settings)
        _fill(self.family, replace(arrival, settings=self.family.settings))
        self.trace_family()

    def set_full_screen(self, wanted: bool) -> None:
        self.window.full_screen = self.family.settings.full_screen = wanted
        self.keep()

    def gettext(self, message: str) -> str:
        return self.soundtrack.language.gettext(message)


def _as_traced(person: Person) -> dict[str, object]:
    return {
        "animal": person.animal,
        "age": person.age,
        "owns": [*person.belongings.owns],
        "savings": person.belongings.savings,
        "mastered": person.progress.mastered,
    }


def _fill(old: Struct, new: Struct) -> None:
    for name, value in asdict(new).items():
        setattr(old, name, value)
