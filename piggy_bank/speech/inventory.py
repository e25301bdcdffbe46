"""The list of everything that can be said. It drives the rendering and the coverage test."""

from collections.abc import Iterable, Iterator

from msgspec.structs import astuple

from piggy_bank.family.things import EVERY_PRICE
from piggy_bank.practice.at_the_table import every_question
from piggy_bank.practice.mistakes import Mistake, demonstration
from piggy_bank.practice.problem import Problem, Total
from piggy_bank.practice.problems.pay_the_price import payment
from piggy_bank.practice.skills import SKILLS
from piggy_bank.rules.cards import DECKS
from piggy_bank.rules.sums import Sum
from piggy_bank.speech import farm, games, lines, teaching
from piggy_bank.speech.line import Line
from piggy_bank.speech.words import words_for

GOLD = range(9)
STARTING_GOLD = (2, 4, 6, 8)


def every_line() -> list[Line]:
    """Each line once, always in the same order."""
    modules = lines, teaching, farm, games
    fixed = _lines_in(value for module in modules for value in vars(module).values())
    taught = (line for problem in every_problem() for line in said_about(problem))
    return list(dict.fromkeys([*fixed, *_at_the_table(), *taught, *_on_the_farm()]))


def every_problem() -> list[Problem]:
    """Those of practice, its demonstrations, and the questions asked at the table."""
    practised = [problem for skill in SKILLS.values() for problem in skill.problems]
    shown = dict.fromkeys(problem.demonstration() for problem in practised)
    asked = [problem for deck in DECKS.values() for problem in every_question(deck)]
    return [*practised, *shown, *asked]


def said_about(problem: Problem) -> Iterator[Line]:
    yield from _lines_in(astuple(words_for(problem)))
    yield from teaching.all_of(problem.hint)
    if isinstance(problem, Total) and problem.sum.before:
        yield from teaching.all_of(demonstration(Mistake.COUNTS_THE_START, problem))
    yield from _said_of_misses(problem)


def _said_of_misses(problem: Problem) -> Iterator[Line]:
    for given in () if problem.two_way else problem.wrong_answers:
        yield teaching.trying(problem, given)
        yield teaching.outcome(problem.trial(given), problem.unit)


def _lines_in(values: Iterable[object]) -> Iterator[Line]:
    for value in values:
        if isinstance(value, Line):
            yield value
        elif isinstance(value, tuple):
            yield from _lines_in(value)
        elif isinstance(value, dict):
            yield from _lines_in(value.values())


def _at_the_table() -> Iterator[Line]:
    for deck in DECKS.values():
        yield from map(lines.number, range(0, deck.highest_total + 1, deck.unit))
        for card in deck.coin_cards:
            yield from (lines.more_than(card, left) for left in range(0, card, deck.unit))
        yield from map(lines.start_with, deck.coin_cards)
        for bank in deck.bank_cards:
            yield from (lines.bank_holds(bank), lines.pig_out(bank))
            too_many = Sum(bank, max(deck.coin_cards)).counted(deck.unit)
            yield from (lines.more_than(total, bank) for total in too_many)
    yield from games.with_numbers()
    yield from map(lines.gold_each, STARTING_GOLD)
    yield from map(lines.gold_coins, GOLD)


def _on_the_farm() -> Iterator[Line]:
    yield from farm.with_numbers()
    for problem in map(payment, EVERY_PRICE):
        words = words_for(problem)
        yield from _lines_in((words.question, words.conclusion))
        yield from _said_of_misses(problem)
