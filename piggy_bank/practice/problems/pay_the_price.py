"""A customer is helped to pay from their purse."""

from typing import ClassVar

from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Problem, span
from piggy_bank.practice.strategies import FRAME, ROW, Hint, Strategy, Told, steps
from piggy_bank.rules.sums import Sum


class PayThePrice(Problem, frozen=True):
    name = "pay_the_price"
    place = Place.MARKET
    examples = Sum(0, 2), Sum(0, 1)
    built = True
    purse: ClassVar[tuple[int, ...]] = (1,)
    """What its coins are worth, the largest first."""


def payment(price: int) -> PayThePrice:
    """At the stall, with the child's own coins."""
    return PayThePrice(Sum(0, price), numerals=span(0, next(n for n in (5, 10, 20) if n >= price)))


class PayWithAnyCoins(PayThePrice, frozen=True):
    examples = Sum(0, 11), Sum(0, 15)
    purse = FRAME, ROW, 1

    @property
    def hint(self) -> Hint:
        first = FRAME if self.answer >= FRAME else ROW
        left, moves = self.answer - first, []
        for coin in (FRAME, ROW):
            if left >= coin:
                moves.append((coin, Told.STATED))
                left -= coin
        ones = [(left, Told.COUNTED)] if left else []
        return Hint(Strategy.BIG_COINS_FIRST, steps(first, *moves, *ones))
