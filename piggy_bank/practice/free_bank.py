"""What can be done with the bank that asks no questions."""

from piggy_bank.rules.sums import Sum

HOLDS = 10, 20
CARDS = 1, 2, 3, 4, 5
TAKE_OUT = -1


def moves(total: int) -> list[Sum]:
    """Any card may be played, even one that breaks the bank."""
    return [Sum(total, change) for change in (*CARDS, TAKE_OUT) if total + change >= 0]


def every_move(holds: int) -> list[Sum]:
    return [move for total in range(holds + 1) for move in moves(total)]
