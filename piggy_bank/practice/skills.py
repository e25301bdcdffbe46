"""The skills, as data, in the order that they are met. docs/practice.md has their sources."""

from piggy_bank.practice.problem import span
from piggy_bank.practice.problems.add_two_cards import AddTwoCards
from piggy_bank.practice.problems.duck_stories import DucksInTheReeds, DuckStory
from piggy_bank.practice.problems.fill_the_bank import FillTheBank
from piggy_bank.practice.problems.fill_the_order import FillTheOrder
from piggy_bank.practice.problems.hidden_coins import HiddenCoins
from piggy_bank.practice.problems.hop_along import HopAlong
from piggy_bank.practice.problems.how_many import HowMany
from piggy_bank.practice.problems.pairs import Pairs
from piggy_bank.practice.problems.pay_the_price import PayThePrice, PayWithAnyCoins
from piggy_bank.practice.problems.quick_look import QuickLook
from piggy_bank.practice.problems.share_them_out import ShareThemOut
from piggy_bank.practice.problems.take_away import TakeAway
from piggy_bank.practice.problems.ten_and_some import BuildFromTen, ReadTheBag
from piggy_bank.practice.problems.who_has_more import WhichIsMore, WhoHasFewer, WhoHasMore
from piggy_bank.practice.problems.will_it_fit import WillItFit
from piggy_bank.practice.skill import Skill, counts, short, sums, turned_round
from piggy_bank.practice.wording import N_
from piggy_bank.rules.sums import Sum

LEVELS = {
    1: N_("Counting to 5"),
    2: N_("Sums within 5"),
    3: N_("Sums within 10"),
    4: N_("Making ten"),
    5: N_("Sums within 20"),
    6: N_("Fives and tens"),
}

_TO_5, _TO_10, _TEENS, _TO_20 = span(0, 5), span(0, 10), span(10, 20), span(0, 20)
_COUNTING = HowMany, FillTheOrder, PayThePrice

_UNEQUAL_TO_5 = sums(span(1, 5), span(-4, 4), span(1, 5))
_LITTLE_GROUPS = sums(span(1, 3), span(1, 3), _TO_5)
_NEIGHBOURS = sums(span(1, 5), span(-1, 1), span(1, 5))
_PARTS_OF_5 = sums(span(1, 4), span(1, 4), span(3, 5))
_ADD_IN_5 = sums(span(1, 4), span(1, 4), _TO_5)
_TAKE_IN_5 = sums(span(2, 5), span(-4, -1), _TO_5)
_FIVE_AND = sums([5], span(1, 5), _TO_10)
_COUNT_ON = sums(span(4, 9), span(1, 3), span(6, 10))
_DOUBLES_TO_10 = tuple(Sum(part, part) for part in span(1, 5))
_ADD_IN_10 = sums(span(1, 9), span(1, 9), span(6, 10))
_TAKE_IN_10 = sums(span(6, 10), span(-9, -1), _TO_10)
_PAIRS_TO_10 = sums(span(1, 9), span(1, 9), span(10, 10))
_PARTS_OF_9 = sums(span(1, 8), span(1, 8), span(6, 9))
_TEN_AND = sums([10], span(1, 9), _TO_20)
_NEAR_DOUBLES = tuple(Sum(part, part + 1) for part in span(5, 9))
_DOUBLES_TO_20 = (*(Sum(part, part) for part in span(6, 10)), *_NEAR_DOUBLES)
_OVER_TEN = sums(span(2, 9), span(2, 9), span(11, 18))
_TAKE_IN_20 = (
    *sums(span(11, 20), span(-5, -1), _TO_20),
    *sums(span(11, 18), span(-9, -6), span(2, 9)),
)
_FIVES = sums(span(5, 55, 5), span(5, 20, 5), span(15, 75))

_IN_ORDER = (
    Skill(
        "glance_5",
        1,
        N_("See 1 to 5 at a glance"),
        N_("Show a few fingers for a moment, then hide them. How many were there?"),
        _TO_5,
        {QuickLook: counts(0, 5)},
    ),
    Skill(
        "count_5",
        1,
        N_("Count to 5"),
        N_("Ask for 4 spoons from the drawer, and count them together, touching each one."),
        _TO_5,
        dict.fromkeys(_COUNTING, counts(1, 5)),
    ),
    Skill(
        "compare_5",
        1,
        N_("More and fewer"),
        N_("Each grab a few blocks. Guess who has more, then line them up in pairs to see."),
        _TO_5,
        {WhoHasMore: _UNEQUAL_TO_5, WhoHasFewer: _UNEQUAL_TO_5},
    ),
    Skill(
        "join_5",
        1,
        N_("Put two groups together"),
        N_("Put 2 toys on a cushion, and walk 1 more over to join them. How many are there now?"),
        _TO_5,
        {
            **dict.fromkeys((DuckStory, HopAlong, AddTwoCards), _LITTLE_GROUPS),
            ShareThemOut: counts(3, 5),
        },
        adding=True,
    ),
    Skill(
        "count_10",
        2,
        N_("Count to 10"),
        N_("Count the stairs as you climb, or ask for 8 pegs from the basket."),
        span(1, 10),
        dict.fromkeys(_COUNTING, counts(6, 10)),
    ),
    Skill(
        "one_more",
        2,
        N_("One more, one fewer"),
        N_("Count raisins on a plate. Add one, or eat one. How many now, without counting?"),
        _TO_5,
        dict.fromkeys((HopAlong, DuckStory), _NEIGHBOURS),
        adding=True,
    ),
    Skill(
        "parts_5",
        2,
        N_("Parts of 3, 4 and 5"),
        N_("Share 5 buttons between your hands, and open one. How many are in the other?"),
        _TO_5,
        {
            **dict.fromkeys((HiddenCoins, FillTheBank), _PARTS_OF_5),
            Pairs: (Sum(2, 3),),
            ShareThemOut: counts(3, 5),
        },
        adding=True,
    ),
    Skill(
        "add_5",
        2,
        N_("Add within 5"),
        N_("Hold up a few fingers, then one or two more, and ask how many there are now."),
        _TO_5,
        dict.fromkeys((AddTwoCards, DuckStory, HopAlong, WillItFit), _ADD_IN_5),
        adding=True,
    ),
    Skill(
        "take_5",
        2,
        N_("Take away within 5"),
        N_("Stand up 5 toys, and roll a ball at them. How many fell? How many are left?"),
        _TO_5,
        dict.fromkeys((TakeAway, DuckStory, HopAlong), _TAKE_IN_5),
    ),
    Skill(
        "five_and_some",
        3,
        N_("Five and some more"),
        N_("Show one whole hand and some more fingers. Say it together: 5 and 2 make 7."),
        _TO_10,
        dict.fromkeys((QuickLook, AddTwoCards), _FIVE_AND),
        adding=True,
    ),
    Skill(
        "compare_10",
        3,
        N_("Compare numerals"),
        N_("Each turn over a playing card. Whoever has the larger number takes both."),
        _TO_10,
        {WhichIsMore: sums(span(1, 10), span(-4, 4), span(1, 10))},
    ),
    Skill(
        "count_on",
        3,
        N_("Count on 1, 2 or 3"),
        N_("Put 6 coins in a cup and say “six”. Drop in two more, saying “seven, eight”."),
        _TO_10,
        {
            **dict.fromkeys((HopAlong, DuckStory), _COUNT_ON),
            AddTwoCards: _COUNT_ON + turned_round(_COUNT_ON),
        },
        adding=True,
    ),
    Skill(
        "doubles_10",
        3,
        N_("Doubles to 5 + 5"),
        N_("Hold up some fingers, and have your child be your mirror. How many in all?"),
        _TO_10,
        dict.fromkeys((AddTwoCards, DuckStory), _DOUBLES_TO_10),
        adding=True,
    ),
    Skill(
        "add_10",
        3,
        N_("Add within 10"),
        N_("Roll two dice, start from the larger number and count on together."),
        _TO_10,
        {
            **dict.fromkeys((AddTwoCards, DuckStory), _ADD_IN_10),
            **dict.fromkeys((HopAlong, WillItFit), short(_ADD_IN_10)),
        },
        adding=True,
    ),
    Skill(
        "take_10",
        3,
        N_("Take away within 10"),
        N_("Start with 10 grapes. Before each bite, say how many will be left."),
        _TO_10,
        {TakeAway: _TAKE_IN_10, **dict.fromkeys((DuckStory, HopAlong), short(_TAKE_IN_10))},
    ),
    Skill(
        "pairs_10",
        4,
        N_("Pairs to ten"),
        N_("Show ten fingers, fold some down, and ask how many more make ten."),
        _TO_10,
        {
            **dict.fromkeys((FillTheBank, HiddenCoins), _PAIRS_TO_10),
            Pairs: _PAIRS_TO_10[:5],
            WillItFit: sums(span(5, 9), span(1, 5), span(9, 12)),
            ShareThemOut: counts(10, 10),
        },
        adding=True,
    ),
    Skill(
        "missing_part",
        4,
        N_("The missing part"),
        N_("Lay out 7 coins, and hide some under a cup. How many are hiding?"),
        _TO_10,
        {
            **dict.fromkeys((FillTheBank, HiddenCoins, DucksInTheReeds), _PARTS_OF_9),
            ShareThemOut: counts(6, 9),
        },
        adding=True,
    ),
    Skill(
        "ten_and_some",
        4,
        N_("Ten and some more"),
        N_("Tie 10 straws in a bundle, and lay a few more beside it. How many, without counting?"),
        _TEENS,
        dict.fromkeys((BuildFromTen, ReadTheBag, AddTwoCards), _TEN_AND),
        adding=True,
    ),
    Skill(
        "doubles_20",
        5,
        N_("Doubles and near doubles"),
        N_("Build two towers of 6 bricks, and say the double. Add a brick to one. How many now?"),
        _TEENS,
        {AddTwoCards: _DOUBLES_TO_20 + turned_round(_NEAR_DOUBLES)},
        adding=True,
    ),
    Skill(
        "make_ten",
        5,
        N_("Make ten to add"),
        N_("Put 8 things in an egg box with 10 cups. Add 5: how many fill it, and how many more?"),
        _TO_20,
        {AddTwoCards: _OVER_TEN, **dict.fromkeys((HopAlong, WillItFit), short(_OVER_TEN))},
        adding=True,
    ),
    Skill(
        "take_20",
        5,
        N_("Take away within 20"),
        N_("Start at 20. Take turns to roll a die and count back, until someone reaches 0."),
        _TO_20,
        {TakeAway: _TAKE_IN_20, HopAlong: short(_TAKE_IN_20)},
    ),
    Skill(
        "fives_tens",
        6,
        N_("Add by fives and tens"),
        N_("Count everyone's fingers by fives, then play a game with the fives cards."),
        span(0, 95, 5),
        dict.fromkeys((AddTwoCards, HopAlong, FillTheBank), _FIVES),
        adding=True,
    ),
    Skill(
        "pay_coins",
        6,
        N_("Pay with 1, 5 and 10"),
        N_("Play shop with real coins, and pay each price with as few coins as you can."),
        _TO_20,
        {PayWithAnyCoins: counts(6, 20)},
    ),
)
SKILLS = {skill.id: skill for skill in _IN_ORDER}
