"""An answer that is built piece by piece, and handed in with the bell."""

from abc import abstractmethod

from piggy_bank.practice.problem import Problem
from piggy_bank.practice.strategies import FRAME, ROW
from piggy_bank.scenes.common.teaching.activity import Activity, P
from piggy_bank.stage.layout import row
from piggy_bank.stage.motion import appear, fly
from piggy_bank.stage.pictures import Picture, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, Task
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.controls.button import Tappable, disc
from piggy_bank.widgets.counting.bell import Bell
from piggy_bank.widgets.counting.frame import FLIGHT_SECONDS


class Building(Activity[P]):
    """With room for one frame of ones, a larger number needs its larger pieces."""

    sources: dict[int, Tappable]
    """By what a piece from each is worth, the largest first."""
    heap: Tappable
    """Where the pieces go. A tap there takes the last one back."""
    bell_at: Point = 1130, 642
    room_for_ones = FRAME

    @property
    def most(self) -> int:
        return self.problem.most_built

    @abstractmethod
    def put_in(self, worth: int) -> None: ...

    @abstractmethod
    def take_back(self, worth: int) -> Sprite: ...

    def open_answers(self) -> None:
        self._pieces: list[int] = []
        self._bell = Bell(self.cues, self.bell_at)
        self._undo = Sprite(disc("take-back", 64), self.heap.rect.move(-6, 6).topright)
        self.cues.start(appear(self.props.add(self._bell.sprite)))

    def attempt(self) -> Task[int]:
        while (tapped := (yield from self.taps.choose(self._ways()))) is not self._bell:
            if tapped is self.heap:
                worth = self._pieces.pop()
                self.cues.start(self._send_home(self.take_back(worth), self.sources[worth]))
            else:
                self._pieces += (worth for worth, one in self.sources.items() if one is tapped)
                self.put_in(self._pieces[-1])
            if self._pieces:
                self.props.add(self._undo)
            else:
                self._undo.remove()
        return sum(self._pieces)

    def close_answers(self) -> None:
        super().close_answers()
        self._undo.remove()

    def _ways(self) -> list[Tappable]:
        pieces, ways = self._pieces, []
        for worth, source in self.sources.items():
            more = [*pieces, worth]
            if sum(more) <= self.most and more.count(1) <= self.room_for_ones:
                source.right = self._can_be_finished(more)
                ways.append(source)
        self.heap.right = not self._can_be_finished(pieces)
        self._bell.right = sum(pieces) == self.problem.answer
        return [*ways, self.heap, self._bell] if pieces else ways

    def _can_be_finished(self, pieces: list[int]) -> bool:
        lacking = self.problem.answer - sum(pieces)
        ones = min((lacking % worth for worth in self.sources if worth > 1), default=lacking)
        return lacking >= 0 and pieces.count(1) + ones <= self.room_for_ones

    def _send_home(self, piece: Sprite, source: Tappable) -> Script:
        self.cues.sound("card-slide")
        yield from fly(piece, source.rect.center, FLIGHT_SECONDS, 70 * self.cues.lively)
        piece.remove()


def amount(problem: Problem, size: float, pip: Picture) -> Picture:
    """What is asked for. Up to five, it is never a numeral alone."""
    if problem.numerals[-1] > ROW:
        return Text(str(problem.answer), size, palette.PLUM, width=size * 1.2)
    pips = ((pip, *at) for at in row(problem.answer, 22, (0, size * 0.42)))
    return stack((Text(str(problem.answer), size * 0.8, palette.PLUM), 0, -size * 0.14), *pips)
