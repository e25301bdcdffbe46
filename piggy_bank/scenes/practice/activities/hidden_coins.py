"""Hidden coins: the mole takes some in a puff of earth, and gives them back when found out."""

from collections.abc import Sequence

from piggy_bank.practice.problems.hidden_coins import HiddenCoins
from piggy_bank.scenes.common.teaching.activity import Activity, copies
from piggy_bank.stage.motion import appear, fly, vanish
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, together, wait
from piggy_bank.widgets.counting.frame import Frame
from piggy_bank.widgets.table import cards

CLOTH_AT, PITCH, COIN_SIZE = (470, 440), (72, 72), 1.2
MOLE_AT, HILL_AT, SACK_AT = (790, 408), (790, 520), (858, 458)


def _art(name: str, scale: float = 1) -> Svg:
    return Svg(f"places/haystack/{name}", scale)


class FindingTheMoleOut(Activity[HiddenCoins]):
    thing_side = 52 * COIN_SIZE

    def set_out(self) -> Script:
        sum_, (here, hidden) = self.problem.sum, self.words.story
        self._cloth = self.props.add(Frame(self.cues, CLOTH_AT, PITCH, _art("cloth")))
        self._cloth.lay(cards.coin(1, COIN_SIZE), sum_.after)
        self._mole = self.props.add(Sprite(_art("mole"), HILL_AT, 0))
        self.props.add(Sprite(_art("molehill"), HILL_AT))
        self.sum_board.show_total(sum_.after)
        yield from together(appear(self._cloth), self.cues.say(here, vital=True))
        yield from self.cues.lull(1)
        self.cues.sound("dig")
        dirt = self.props.add(Sprite(_art("dirt", 2.6), CLOTH_AT))
        yield from together(appear(dirt, 0.3), fly(self._mole, MOLE_AT, 0.4, scale=1))
        for _ in range(sum_.size):
            self._cloth.give().remove()
        self._sack = self.props.add(Sprite(_art("sack"), SACK_AT))
        self._mole.picture = _art("mole-giggling")
        self.cues.sound("giggle")
        self.sum_board.show_missing(sum_, solved=False)
        yield from together(
            vanish(dirt, 0.5), appear(self._sack), self.cues.say(hidden, vital=True)
        )
        self._mole.picture = _art("mole")

    def things(self, count: int) -> Sequence[Sprite]:
        guessed = (self._from_the_sack() for _ in range(count - len(self._cloth.things)))
        return [*copies(self._cloth.things), *guessed]

    def conclude(self) -> Script:
        self._mole.picture = _art("mole-giving")
        self.sum_board.show_missing(self.problem.sum, solved=True)
        for index in range(self.problem.answer):
            self._cloth.receive(self._from_the_sack(), f"coin-{index}", arc=120)
            yield from wait(0.14)
        self.cues.start(vanish(self._sack))
        yield from self.say_conclusion()
        self._mole.picture = _art("mole-giggling")
        self.cues.sound("giggle")

    def _from_the_sack(self) -> Sprite:
        return Sprite(cards.coin(1, COIN_SIZE, new=True), SACK_AT)


STAGED = {HiddenCoins: FindingTheMoleOut}
