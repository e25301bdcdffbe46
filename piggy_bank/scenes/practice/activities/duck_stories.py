"""Duck stories: ducks come out of the reeds, or swim off into them."""

from collections.abc import Sequence

from piggy_bank.practice.problems.duck_stories import DucksInTheReeds, DuckStory
from piggy_bank.scenes.common.teaching.activity import Activity, copies
from piggy_bank.stage.motion import appear, bounce, fly, swing, vanish
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, in_turn, staggered, together, wait
from piggy_bank.widgets.counting.frame import Frame

DUCK, NEWCOMER = Svg("places/pond/duck"), Svg("places/pond/duck-new")
FLOCK_AT, PITCH = (520, 492), (108, 96)
REEDS_AT, BEHIND_REEDS = (750, 296), (750, 332)
SWIM_SECONDS = 0.9


class WatchingDucks(Activity[DuckStory | DucksInTheReeds]):
    thing_side = 96

    def set_out(self) -> Script:
        sum_, (swimming, change) = self.problem.sum, self.words.story
        self._flock = self.props.add(Frame(self.cues, FLOCK_AT, PITCH))
        self._reeds = self.props.add(Sprite(Svg("places/pond/reeds"), REEDS_AT))
        self._flock.lay(DUCK, sum_.before)
        self.sum_board.show_total(sum_.before)
        self.cues.sound("quack")
        yield from together(
            appear(self._flock), appear(self._reeds), self.cues.say(swimming, vital=True)
        )
        telling = self.cues.say(change, vital=True)
        if isinstance(self.problem, DucksInTheReeds):
            self.cues.sound("splash")
            yield from together(telling, swing(self._reeds, 1.5, swings=8, angle=5))
            self.sum_board.show_missing(sum_, solved=False)
        else:
            self.sum_board.show_addends(sum_)
            yield from together(telling, self._leave() if sum_.takes_away else self._join())
            self.sum_board.show_sum(sum_, solved=False)

    def things(self, count: int) -> Sequence[Sprite]:
        hiding = (Sprite(NEWCOMER, BEHIND_REEDS) for _ in range(count - len(self._flock.things)))
        return [*copies(self._flock.things), *hiding]

    def conclude(self) -> Script:
        if isinstance(self.problem, DucksInTheReeds):
            yield from self._join()
            self.sum_board.show_missing(self.problem.sum, solved=True)
        else:
            self.sum_board.show_sum(self.problem.sum, solved=True)
        yield from self.say_conclusion()
        self.cues.sound("quack")
        yield from staggered(0.07, [self._flap(duck) for duck in self._flock.things])

    def _join(self) -> Script:
        for _ in range(self.problem.sum.size):
            self._flock.receive(Sprite(NEWCOMER, BEHIND_REEDS), "quack", SWIM_SECONDS, arc=0)
            yield from wait(0.3)
        yield from wait(SWIM_SECONDS - 0.3)

    def _leave(self) -> Script:
        going = [self._flock.things.pop() for _ in range(self.problem.sum.size)]
        away = self._flock.to_local(BEHIND_REEDS)
        self.cues.sound("quack")
        yield from staggered(
            0.3, [in_turn(fly(duck, away, SWIM_SECONDS), vanish(duck, 0)) for duck in going]
        )

    def _flap(self, duck: Sprite) -> Script:
        yield from bounce(duck, 40 * self.cues.lively, 0.4, duck.y)
        splash = self._flock.add(Sprite(Svg("places/pond/splash", 0.8), (duck.x, duck.y + 10)))
        yield from vanish(splash, 0.3)


STAGED = {DuckStory: WatchingDucks, DucksInTheReeds: WatchingDucks}
