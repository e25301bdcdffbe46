"""Hop along: counting on from a number, along a straight numbered track."""

from piggy_bank.practice.problems import Problem
from piggy_bank.scenes.practice.exercise import Exercise, Props
from piggy_bank.sound.soundtrack import Speech
from piggy_bank.speech import lines
from piggy_bank.stage.layout import box, middle, row
from piggy_bank.stage.motion import fly, squash, tween
from piggy_bank.stage.pictures import Panel, Picture, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, Task, together, wait
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.portrait import likeness
from piggy_bank.widgets.controls.button import Button, glow
from piggy_bank.widgets.controls.prompts import ask
from piggy_bank.widgets.table import cards

STONES, PITCH, TRACK_Y = 10, 114, 428
ON_TOP = 106
"""From the middle of a stone to the middle of whoever stands on it."""


class HopAlong(Exercise):
    """A coin lies over each stone still to be hopped to, so the number of hops can be seen."""

    praise = lines.YOU_HOPPED

    def __init__(self, props: Props, problem: Problem) -> None:
        super().__init__(props, problem)
        unit = problem.unit
        self._hops = problem.sum.counted(unit)
        first = max(0, problem.start - 2 * unit)
        self.content.add(
            Sprite(Panel(PITCH * STONES + 24, 124, 60, "#9fdcf5", "#6cc0e5"), middle(TRACK_Y))
        )
        self._glow = self.content.add(Sprite(glow(96, 96), (0, TRACK_Y - 3)))
        self._stones: dict[int, Button] = {}
        for index, number in enumerate(range(first, first + STONES * unit, unit)):
            rect = box(row(STONES, PITCH, middle(TRACK_Y))[index], PITCH - 4, PITCH - 4)
            self._stones[number] = Button(self.cues, "step", _stone(number), rect)
            self.content.add(self._stones[number].sprite)
            rect.union_ip(rect.move(0, -ON_TOP))  # a tap on its coin counts too
        self._coins = self.content.add(Sprite())
        hopper = likeness(props.child.animal, 0.5, props.child.wearing)
        self._hopper = self.content.add(Sprite(hopper))
        self._go_to_start()

    def put(self) -> Task[int]:
        start = self.problem.start
        self.cues.start(tween(self.bank, 0.2, alpha=0))
        self.content.alpha = 0
        self.cues.start(tween(self.content, 0.3, alpha=1))
        self.sum_board.show_sum(self.problem.sum, solved=False)
        first: list[Speech] = [
            lines.start_with(start),
            lines.hop_on(len(self._hops)),
            lines.TAP_TO_HOP,
        ]
        for number in self._hops:
            self._glow.x, self._glow.alpha = self._stones[number].rect.centerx, 1
            yield from ask(
                self.cues, [self._stones[number]], first, [lines.TAP_TO_HOP], bool(first)
            )
            first, self._glow.alpha = [], 0
            yield from self._hop(number)
        yield from together(self.cues.quiet(), wait(0.7))
        question = lines.what_is(self.problem.sum)
        return (yield from self.ask([question], [question, lines.TAP_THE_NUMBER]))

    def hint(self) -> Script:
        self._go_to_start()
        yield from self.cues.say(lines.number(self.problem.start))
        for number in self._hops:
            yield from self._hop(number)
            yield from self.cues.quiet()

    def conclude(self) -> Script:
        self.sum_board.show_sum(self.problem.sum, solved=True)
        return self.cues.say(lines.whole_sum(self.problem.sum), vital=True)

    def clear_away(self) -> Script:
        yield from super().clear_away()
        self.cues.start(tween(self.bank, 0.25, alpha=1))

    def _go_to_start(self) -> None:
        self._hopper.x, self._hopper.y = self._above(self.problem.start)
        self._coins.clear()
        for number in self._hops:
            self._coins.add(Sprite(cards.coin(self.problem.unit, 1, new=True), self._above(number)))
            self._stones[number].sprite.picture = _stone(number)

    def _hop(self, number: int) -> Script:
        self.cues.sound("hop")
        yield from fly(self._hopper, self._above(number), 0.32, 60 * self.cues.lively)
        self._coins.children[0].remove()
        self._stones[number].sprite.picture = _stone(number, trodden=True)
        self.cues.flourish(squash(self._hopper))
        self.cues.sound(f"coin-{self._hops.index(number)}")
        self.cues.tell(lines.number(number))

    def _above(self, number: int) -> tuple[float, float]:
        return self._stones[number].rect.centerx, TRACK_Y - ON_TOP


def _stone(number: int, trodden: bool = False) -> Picture:
    numeral = Text(str(number), 66, palette.ORANGE if trodden else palette.PLUM, width=84)
    ring = [(Panel(108, 104, 44, palette.GOLD, palette.ORANGE), 0, -2)] if trodden else []
    return stack(*ring, Svg("effects/stone"), (numeral, 0, -5))
