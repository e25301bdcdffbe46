"""Share them out: apples go to two pigs, are heard as a sum, and are shared another way."""

from piggy_bank.practice.problems.share_them_out import ShareThemOut
from piggy_bank.practice.strategies import Hint
from piggy_bank.rules.sums import Sum
from piggy_bank.scenes.common.teaching.activity import Activity
from piggy_bank.scenes.practice.pieces.baskets import APPLE, PITCH, two_pigs
from piggy_bank.speech import lines
from piggy_bank.speech.activities import share_them_out as said
from piggy_bank.stage.motion import appear, swing
from piggy_bank.stage.pictures import Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, Task, together
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.portrait import Mood
from piggy_bank.widgets.controls.button import Tappable, tile
from piggy_bank.widgets.counting.bell import Bell
from piggy_bank.widgets.counting.frame import Frame

BLANKET_AT, FOUND_AT = (570, 650), (890, 650)
NOT_A_WAY = 0


class Sharing(Activity[ShareThemOut]):
    def set_out(self) -> Script:
        self._ways_left, self._found = self.problem.ways, 0
        self.sum_board.show_total(self.problem.answer)
        self._pigs = two_pigs(self.cues, self.props, "piece")
        self._blanket = Frame(self.cues, BLANKET_AT, PITCH, Svg("places/orchard/blanket"))
        self._blanket.lay(APPLE, self.problem.answer)
        return appear(self.props.add(self._blanket))

    def open_answers(self) -> None:
        self._bell = Bell(self.cues)
        self.cues.start(appear(self.props.add(self._bell.sprite)))

    @property
    def hint(self) -> Hint:
        return self.problem.showing(self._ways_left[-1])

    def attempt(self) -> Task[int]:
        """A demonstration has time for only one way."""
        while True:
            yield from self._share_until_the_bell()
            if self._shared not in self._ways_left:
                return NOT_A_WAY
            self._ways_left.remove(self._shared)
            self._found += 1
            if self._found == self.problem.ways_wanted or self.taps.demonstrating:
                return self.problem.answer
            yield from self._hear_it()
            yield from self._begin_again()

    def try_out(self, given: int) -> Script:
        if self._blanket.things:
            line, apples = said.SOME_ARE_LEFT, self._blanket.things
        else:
            line = said.THE_SAME_WAY if self._shared in self.problem.ways else said.EACH_WANTS_SOME
            apples = [apple for pig in self._pigs for apple in pig.basket.things]
        for pig in self._pigs:
            pig.pig.portrait.feel(Mood.THINKING if pig.basket.things else Mood.SURPRISED)
        wobbles = (swing(apple, 2, swings=10, angle=16) for apple in apples)
        yield from together(self.cues.say(line, vital=True), *wobbles)
        for pig in self._pigs:
            pig.pig.portrait.feel(Mood.CONTENT)

    def conclude(self) -> Script:
        yield from self._hear_it()
        yield from together(*(pig.feast() for pig in self._pigs))

    @property
    def _shared(self) -> Sum:
        return Sum(*(len(pig.basket.things) for pig in self._pigs))

    def _share_until_the_bell(self) -> Script:
        """With the blanket bare, a tap moves an apple across from the other pig."""
        left, right = self._pigs
        while (tapped := (yield from self.taps.choose(self._choices()))) is not self._bell:
            taker, other = (left, right) if tapped is left else (right, left)
            source = self._blanket if self._blanket.things else other.basket
            taker.basket.receive(source.give(), "apple")

    def _choices(self) -> list[Tappable]:
        shared, (left, right) = self._shared, self._pigs
        goal = min(
            self._ways_left,
            key=lambda way: max(0, shared.before - way.before) + max(0, shared.change - way.change),
        )
        left.right, right.right = shared.before < goal.before, shared.change < goal.change
        self._bell.right = shared == goal
        takers = [pig for pig in self._pigs if len(pig.basket.things) < self.problem.answer]
        return [*takers, self._bell] if shared.after else [*takers]

    def _hear_it(self) -> Script:
        self.sum_board.show_sum(self._shared, solved=True)
        for pig in self._pigs:
            pig.pig.cheer()
        return self.cues.say(lines.whole_sum(self._shared), vital=True)

    def _begin_again(self) -> Script:
        way = self._shared
        note = Text(f"{way.before} + {way.change}", 56, palette.PLUM)
        self.cues.start(
            appear(self.props.add(Sprite(stack(tile(190, 90), (note, 0, -4)), FOUND_AT)))
        )
        self.wipe_slate()
        self.sum_board.show_total(self.problem.answer)
        for pig in self._pigs:
            while pig.basket.things:
                self._blanket.receive(pig.basket.give(), "apple")
        return self.cues.say(said.ANOTHER_WAY)


STAGED = {ShareThemOut: Sharing}
