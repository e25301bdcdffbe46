"""Whatever loads can be played: sound saves are changed at random, and tried in the scenes."""

import json
import os
from contextlib import closing
from copy import deepcopy
from functools import cache
from itertools import islice
from random import Random

import hypothesis
import msgspec
import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from piggy_bank.family.people import Animal
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.cards import Special
from piggy_bank.rules.game import Phase
from piggy_bank.rules.moves import deal, finish, pay, play
from piggy_bank.storage.codec import RefusedError, decode, encode
from tests.saves import MAIN, SAMPLE, holder, loaded, places, put, sample
from tools.harness.puppet import Puppet
from tools.measure.learners import life, slips

EXAMPLES = int(os.environ.get("SAVES_TO_PLAY", 15))
TAPS = 5
ODD_VALUES = st.sampled_from([None, [], {}, True, -1, 99, 2**70, *Animal, *Pig, *Phase, *Special])


def stages_of(game):
    """The game at each move to its end."""
    yield game
    while game.phase is not Phase.OVER:
        moves = {Phase.DEAL: deal, Phase.PAY: pay, Phase.FINISH: finish}
        game, _ = play(game, 0) if game.phase is Phase.PLAY else moves[game.phase](game)
        yield game


@cache
def practised():
    """The sample, with all that practice adds to a save."""
    family = sample()
    *_, midway = islice(life(slips, 6, seed=1), 45)
    family.people[Animal.RABBIT].progress = midway.progress
    family.people[Animal.RABBIT].seconds_played = {740_000: 60}
    return family


STAGES = list(stages_of(sample().match.game))


@st.composite
def sound_documents(draw):
    """The sample in either format, at any stage of its game or between games."""
    document = json.loads(draw(st.sampled_from([SAMPLE, encode(sample()), encode(practised())])))
    phase = draw(st.sampled_from([None, *Phase]))
    if phase:
        game = draw(st.sampled_from([game for game in STAGES if game.phase is phase]))
        document["match"]["game"] = json.loads(msgspec.json.encode(game))
    else:
        document["match"] = None
    return document


def changed(document, draw):
    """One place is removed, nudged, swapped with another, or given an odd value or a namesake's."""
    document = deepcopy(document)
    everywhere = list(places(document))
    depth = draw(st.integers(1, max(map(len, everywhere))))  # or cards would crowd out the rest
    place = draw(st.sampled_from([place for place in everywhere if len(place) == depth]))
    within, key = holder(document, place), place[-1]
    namesakes = [holder(document, other)[key] for other in everywhere if other[-1] == key]
    values = st.sampled_from(namesakes) | ODD_VALUES
    if type(within[key]) is int:
        values |= st.integers(within[key] - 3, within[key] + 3)
    match draw(st.sampled_from(["set", "set", "swap", "remove"])):
        case "set":
            within[key] = deepcopy(draw(values))
        case "swap":
            other = draw(st.sampled_from([one for one in everywhere if len(one) == depth]))
            there = holder(document, other)
            within[key], there[other[-1]] = there[other[-1]], within[key]
        case "remove":
            del within[key]
    return document


def is_accepted(document):
    try:
        decode(json.dumps(document).encode())
    except RefusedError:
        return False
    return True


@st.composite
def accepted_saves(draw):
    """Each change that the game accepts is built upon."""
    document = draw(sound_documents())
    assume(is_accepted(document))
    for _ in range(20):
        if is_accepted(candidate := changed(document, draw)):
            document = candidate
    return json.dumps(document).encode()


def play_on(puppet, rng):
    for _ in range(TAPS):
        puppet.until(puppet.ways_on, seconds=300)
        puppet.tap(rng.choice(puppet.ways_on()))
    puppet.picture()


@pytest.mark.parametrize("way_in", ["go", "practice"])
@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=EXAMPLES,
    phases=[hypothesis.Phase.generate],  # shrinking would play hundreds of games
    suppress_health_check=list(HealthCheck),
)
@given(data=accepted_saves())
def test_whatever_loads_can_be_played_and_saved(tmp_path_factory, way_in, data):
    folder = tmp_path_factory.mktemp("save")
    put(folder, {MAIN: data})
    with closing(Puppet(folder, size=(320, 180))) as puppet:
        puppet.tap(way_in)
        play_on(puppet, Random(data))
        puppet.context.keep()
    assert loaded(folder) == (puppet.family, None)
