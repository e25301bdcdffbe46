"""One voice at a time, no backlog, and a total is always heard."""

from itertools import pairwise
from pathlib import Path
from random import Random

import pygame
import pytest

from piggy_bank.rules.cards import Special, sum_of
from piggy_bank.scenes.common.pause import Pause
from piggy_bank.speech import lines
from piggy_bank.stage.voice import Clip, Voice
from tools.harness.scenarios import SEATS, family_at, holding

HUSH = None
PROMPT, PRAISE = (Clip(Path(), text, 1) for text in ("prompt", "praise"))
TOTAL, NEXT_TOTAL = (Clip(Path(), text, 1, vital=True) for text in ("total", "next total"))


@pytest.fixture
def heard():
    return []


@pytest.fixture
def voice(heard):
    return Voice(heard.append, lambda: heard.append(HUSH))


def let_finish(voice):
    while voice.saying:
        voice.advance(0.1)


def test_a_new_line_replaces_all_that_was_waiting(voice, heard):
    voice.say([PROMPT, PROMPT, PROMPT])
    voice.say([PRAISE])
    let_finish(voice)
    assert heard == [PROMPT, PRAISE]


def test_nothing_cuts_a_total_short_or_takes_its_place(voice, heard):
    voice.say([TOTAL])
    voice.say([NEXT_TOTAL])
    voice.say([PROMPT])
    voice.skip()
    voice.repeat()
    voice.say([PRAISE])
    assert heard == [TOTAL]
    let_finish(voice)
    assert heard == [TOTAL, NEXT_TOTAL, PRAISE]


def test_a_held_voice_is_silent_and_then_begins_its_line_again(voice, heard):
    voice.say([TOTAL])
    voice.advance(0.9)
    voice.hold()
    voice.say([PRAISE])
    voice.advance(60)
    assert heard == [TOTAL, HUSH]
    voice.resume()
    voice.advance(0.9)
    assert heard == [TOTAL, HUSH, TOTAL]


def listen(puppet):
    """Every moment at which the speaker is given a clip, or is hushed."""
    heard, mixer, trace = [], puppet.context.soundtrack.mixer, puppet.context.trace
    mixer.speak = lambda clip, volume: heard.append((trace.now, clip))
    mixer.hush = lambda: heard.append((trace.now, HUSH))
    return heard


def interrupt(puppet, rng):
    """As an impatient child would."""
    luck = rng.random()
    if luck < 0.1:
        puppet.click((rng.randrange(1280), rng.randrange(120, 720)) if at_play(puppet) else (0, 0))
    elif luck < 0.105:
        puppet.press(pygame.K_ESCAPE)
    elif luck < 0.11:
        puppet.send(rng.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)))
    elif luck < 0.12 and "repeat" in puppet.targets:
        puppet.click(puppet.targets["repeat"].center)
    elif luck < 0.2 and puppet.ways_on():
        puppet.click(puppet.targets[rng.choice(puppet.ways_on())].center)


def at_play(puppet):
    return puppet.scene in ("table", "round_end")


@pytest.mark.parametrize("players", SEATS)
def test_every_total_is_heard_to_its_end_however_play_is_interrupted(start, players):
    puppet, rng = start(family_at(SEATS[players], coins=2)), Random(players)
    heard, language = listen(puppet), puppet.context.soundtrack.language
    puppet.tap("go", "go")
    puppet.until(lambda: at_play(puppet))
    puppet.on_frame = lambda: interrupt(puppet, rng)
    puppet.until(lambda: 0 in puppet.family.match.game.coins, seconds=2000)
    assert len([scene for scene in puppet.records("scene") if scene["name"] == "pause"]) > 5

    spans = [(began, clip, ended) for (began, clip), (ended, _) in pairwise(heard)]
    moves = puppet.records("deal", "play", "break")
    for move, following in pairwise(moves):
        if move["kind"] == "deal":
            total, bank = move["start"], move["bank"]
        elif move["kind"] == "play":
            card = move["card"] if isinstance(move["card"], int) else Special(move["card"])
            line, total = lines.new_total(card, sum_of(card, total, bank)), move["total"]
            assert any(
                clip == language.clip(line) and ended - began >= language.seconds(line)
                for began, clip, ended in spans
                if move["t"] - 0.1 <= began <= following["t"]
            ), move


def test_a_script_that_runs_on_under_an_overlay_waits_to_be_heard(start):
    puppet = start(holding(family_at(SEATS[2]), 1, 1, 2, 2, 3, room=9))
    puppet.tap("go")
    puppet.until(lambda: "card-0" in puppet.targets)
    table, said = puppet.app.director.scene, len(puppet.records("say"))
    table.open(Pause(puppet.context))
    table.cues.tell(lines.number(7))
    puppet.wait(1)
    assert len(puppet.records("say")) == said
    puppet.tap("go")
    assert puppet.records("say")[-1]["text"] == "7"
