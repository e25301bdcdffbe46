"""Hints: the strategy that suits a sum, as steps that coins can show."""

from enum import StrEnum

from msgspec import Struct

from piggy_bank.rules.sums import Sum

ROW, FRAME = 5, 10
"""Coins lie in rows of five, and frames of ten. No hint counts further than a row."""


class Strategy(StrEnum):
    COUNT_ALL = "count_all"
    COUNT_ON = "count_on"
    TURN_ROUND = "turn_round"
    FIVE_AND_SOME = "five_and_some"
    DOUBLE = "double"
    NEAR_DOUBLE = "near_double"
    MAKE_TEN = "make_ten"
    TEN_AND_SOME = "ten_and_some"
    COUNT_BACK = "count_back"
    COUNT_UP = "count_up"
    FILL_UP = "fill_up"
    BIG_COINS_FIRST = "big_coins_first"
    PAIR_OFF = "pair_off"
    SPLIT = "split"


class Told(StrEnum):
    """What is said as a step's coins move."""

    LAID = "laid"
    COUNTED = "counted"
    STATED = "stated"
    ASKED = "asked"


class Step(Struct, frozen=True):
    sum: Sum
    told: Told


class Hint(Struct, frozen=True):
    strategy: str
    """A `Strategy`, or the `Mistake` that this demonstration answers."""
    steps: tuple[Step, ...] = ()
    """From no coins at all, each begins where the last ended."""
    unit: int = 1
    finds_gap: bool = False
    """The answer is not where the steps end, but how far they go after the first."""

    @property
    def ends_in_a_question(self) -> bool:
        return self.has_two_strides or any(step.told is Told.ASKED for step in self.steps)

    @property
    def has_two_strides(self) -> bool:
        return self.finds_gap and len(self.steps) > 2

    @property
    def gap(self) -> Sum:
        """The two strides of a gap that is too long to count."""
        return Sum(self.steps[1].sum.change, self.steps[2].sum.change)


def steps(start: int, *moves: tuple[int, Told]) -> tuple[Step, ...]:
    """Lay out `start` coins, and make each move from there."""
    made = [Step(Sum(0, start), Told.LAID)] if start else []
    for change, told in moves:
        made.append(Step(Sum(made[-1].sum.after if made else 0, change), told))
    return tuple(made)


def for_count(count: int) -> Hint:
    if count <= ROW:
        return Hint(Strategy.COUNT_ALL, steps(0, (count, Told.COUNTED if count else Told.LAID)))
    return for_total(Sum.between(ROW if count <= FRAME else FRAME, count))


def for_total(sum_: Sum, unit: int = 1) -> Hint:
    if sum_.takes_away:
        return _for_taking(sum_, unit)
    small, large = sorted((sum_.before, sum_.change))
    if unit > 1 or large > FRAME or not small:
        return Hint(Strategy.COUNT_ON, steps(sum_.before, (sum_.change, Told.COUNTED)), unit)
    if sum_.after <= ROW:
        both = (sum_.before, Told.COUNTED), (sum_.change, Told.COUNTED)
        return Hint(Strategy.COUNT_ALL, steps(0, *both))
    if small == large:
        return Hint(Strategy.DOUBLE, steps(small, (small, Told.STATED)))
    if large == FRAME:
        return Hint(Strategy.TEN_AND_SOME, steps(FRAME, (small, Told.STATED)))
    if large == ROW:
        return Hint(Strategy.FIVE_AND_SOME, steps(ROW, (small, Told.COUNTED)))
    if large == small + 1:
        return Hint(Strategy.NEAR_DOUBLE, steps(small, (small, Told.STATED), (1, Told.ASKED)))
    if sum_.after > FRAME and small > 2:
        filling, rest = (FRAME - large, Told.STATED), (sum_.after - FRAME, Told.ASKED)
        return Hint(Strategy.MAKE_TEN, steps(large, filling, rest))
    strategy = Strategy.COUNT_ON if large == sum_.before else Strategy.TURN_ROUND
    return Hint(strategy, steps(large, (small, Told.COUNTED)))


def for_gap(sum_: Sum, unit: int = 1) -> Hint:
    """How many more it takes. A long way goes in two strides, resting at five or ten."""
    if sum_.size <= ROW * unit:
        counting = steps(sum_.before, (sum_.change, Told.COUNTED))
        return Hint(Strategy.COUNT_UP, counting, unit, finds_gap=True)
    rest = FRAME if sum_.before < FRAME < sum_.after else (sum_.before // ROW + 1) * ROW
    strides = (rest - sum_.before, Told.STATED), (sum_.after - rest, Told.STATED)
    return Hint(Strategy.FILL_UP, steps(sum_.before, *strides), finds_gap=True)


def _for_taking(sum_: Sum, unit: int) -> Hint:
    if sum_.size <= ROW * unit and not 0 < sum_.after < sum_.size:
        return Hint(Strategy.COUNT_BACK, steps(sum_.before, (sum_.change, Told.COUNTED)), unit)
    if not sum_.after:
        return Hint(Strategy.COUNT_BACK, steps(sum_.before, (sum_.change, Told.STATED)), unit)
    return for_gap(Sum.between(sum_.size, sum_.before), unit)
