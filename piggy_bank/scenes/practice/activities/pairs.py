"""Pairs: cards hang on two washing lines, and each pair that is found blows away."""

from collections.abc import Sequence

from piggy_bank.practice.problems.pairs import Pairs
from piggy_bank.practice.strategies import Hint
from piggy_bank.rules.sums import Sum
from piggy_bank.scenes.common.teaching.activity import Activity
from piggy_bank.speech import lines
from piggy_bank.stage.layout import box, grid
from piggy_bank.stage.motion import appear, fly, tween, vanish
from piggy_bank.stage.pictures import Panel, Svg, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, Task, staggered, together
from piggy_bank.widgets import palette
from piggy_bank.widgets.controls.button import Button, Tappable
from piggy_bank.widgets.table import cards

CENTRE, PITCH = (570, 420), (200, 220)
LIFTED = 1.1


class Pairing(Activity[Pairs]):
    def set_out(self) -> Script:
        worths = [card for pair in self.problem.pairs for card in (pair.before, pair.change)]
        self.screen.context.rng.shuffle(worths)
        self.sum_board.show_pair(self.problem.answer)
        for at in grid(2, 1, PITCH, (CENTRE[0], CENTRE[1] + 2)):
            self.props.add(Sprite(Svg("places/haystack/washing-line"), at))
        self._hanging: dict[Tappable, int] = {}
        self._held: list[Tappable] = []
        places = grid(len(worths), len(worths) // 2, PITCH, CENTRE)
        for index, (worth, at) in enumerate(zip(worths, places, strict=True)):
            pegged = stack(cards.face(worth, 1), (Svg("places/haystack/peg"), 0, -98))
            card = Button(self.cues, f"piece-{index}", pegged, box(at, 160, 200))
            self._hanging[card] = worth
        return staggered(0.06, [appear(self.props.add(card.sprite)) for card in self._hanging])

    def open_answers(self) -> None:
        """The cards are the answers."""

    @property
    def hint(self) -> Hint:
        held = (self._hanging[card] for card in self._held)
        return self.problem.partner_of(next(held, max(self._hanging.values())))

    def attempt(self) -> Task[int]:
        """Ends at a pair that is wrong, or when the board is clear."""
        while True:
            yield from self._pick_two()
            sum_ = Sum(*(self._hanging[card] for card in self._held))
            if sum_.after != self.problem.answer:
                return sum_.after
            if len(self._hanging) == 2 or self.taps.demonstrating:
                return sum_.after
            yield from self.conclude()
            self.sum_board.show_pair(self.problem.answer)

    def things(self, count: int) -> Sequence[Sprite]:
        return [
            Sprite(cards.coin(1, 1, new=bool(order)), card.rect.center)
            for order, card in enumerate(self._held)
            for _ in range(self._hanging[card])
        ]

    def try_out(self, given: int) -> Script:
        yield from super().try_out(given)
        while self._held:
            self._lift(self._held.pop(), False)

    def conclude(self) -> Script:
        pair, self._held = self._held, []
        sum_ = Sum(*(self._hanging.pop(card) for card in pair))
        self.sum_board.show_sum(sum_, solved=True)
        self.wipe_slate()
        yield from self.cues.say(lines.whole_sum(sum_), vital=True)
        self.cues.sound("flutter")
        yield from together(*(self._blow_away(card.sprite) for card in pair))

    def _pick_two(self) -> Script:
        """A second tap on the first card hangs it up again."""
        while len(self._held) < 2:
            held = sum(self._hanging[card] for card in self._held)
            for card, worth in self._hanging.items():
                card.right = not held or (
                    card not in self._held and held + worth == self.problem.answer
                )
            tapped = yield from self.taps.choose([*self._hanging])
            self._held = [] if tapped in self._held else [*self._held, tapped]
            self._lift(tapped, bool(self._held))

    def _lift(self, card: Tappable, lifted: bool) -> None:
        card.sprite.clear()
        if lifted:
            card.sprite.add(Sprite(Panel(138, 188, 18, outline=palette.BLUE, line=8), (-1, -2)))
        self.cues.start(tween(card.sprite, 0.15, scale=LIFTED if lifted else 1))

    def _blow_away(self, card: Sprite) -> Script:
        if self.cues.lively:
            yield from fly(card, (card.x + 260, card.y - 90), 0.5, 40, angle=30, alpha=0)
        yield from vanish(card, 0.1)


STAGED = {Pairs: Pairing}
