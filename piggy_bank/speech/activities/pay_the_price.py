"""The words of Pay the price."""

from piggy_bank.practice.problems.pay_the_price import PayThePrice
from piggy_bank.speech import teaching
from piggy_bank.speech.line import Line, counting
from piggy_bank.speech.words import Words

COINS_THEN_BELL = Line("To pay, tap the coins. Then ring the bell.")


def costs(price: int) -> Line:
    return counting(price, "This costs {0} coin.", "This costs {0} coins.")


def paid(price: int) -> Line:
    return Line("That makes {0}.", (price,))


def words(problem: PayThePrice) -> Words:
    price = problem.answer
    conclusion = paid(price), teaching.THANK_YOU
    return Words((costs(price),), conclusion, (), COINS_THEN_BELL, teaching.YOU_COUNTED)
