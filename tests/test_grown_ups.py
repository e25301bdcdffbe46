"""The gate and the grown-ups' corner, through the real game."""

from itertools import combinations
from random import Random
from string import Formatter

import pygame
import pytest

from piggy_bank import __version__
from piggy_bank.family.family import Family
from piggy_bank.family.people import Age, Animal, Help
from piggy_bank.family.seats import Table
from piggy_bank.family.settings import Pace, Settings
from piggy_bank.pigs.characters import Pig
from piggy_bank.practice.mastery import Mastery
from piggy_bank.practice.progress import KNOWN, Record
from piggy_bank.practice.skills import SKILLS
from piggy_bank.rules.modes import Mode
from piggy_bank.scenes.grown_ups.gate import new_code
from piggy_bank.scenes.grown_ups.page import TINT
from piggy_bank.scenes.grown_ups.report.topic import MARKS
from piggy_bank.speech.language import ENGLISH, Language, languages
from piggy_bank.storage.codec import decode
from piggy_bank.widgets import palette
from tools.harness.reading import read_the_gate
from tools.harness.scenarios import with_a_history
from tools.harness.sight import look
from tools.voice import catalogues

TABS = "tab-settings", "tab-children", "tab-how-to-play", "tab-credits"


def family_of(*animals, language=ENGLISH):
    family = Family(settings=Settings(language=language))
    for animal in animals:
        family.welcome(animal, Age.FIVE).newcomer = False
    return family


def writing(puppet):
    return look(puppet).writing


def on_disk(puppet):
    return decode(puppet.context.store.path.read_bytes())


def arrive(puppet, scene):
    puppet.until(lambda: puppet.scene == scene and puppet.targets, seconds=3)


def enter(puppet, *taps):
    puppet.tap(*read_the_gate(puppet))
    arrive(puppet, "grown_ups")
    puppet.tap(*taps)
    puppet.until(lambda: puppet.targets)
    return puppet


# The gate


@pytest.mark.parametrize("language", languages())
def test_the_written_numbers_open_the_gate_and_nothing_is_said(start, language):
    puppet = enter(start(family_of(language=language)))
    records = puppet.records("scene", "say")
    assert [record.get("name") for record in records[-2:]] == ["gate", "grown_ups"]


@pytest.mark.parametrize("right", range(5))
def test_any_wrong_key_leads_back_to_the_title(start, right):
    puppet = start()
    keys = read_the_gate(puppet)
    puppet.tap(*keys[:right], keys[right - 1])
    arrive(puppet, "title")


@pytest.mark.parametrize(
    "leave",
    [
        lambda puppet: puppet.tap("go"),
        lambda puppet: puppet.press(pygame.K_ESCAPE),
        lambda puppet: puppet.press(pygame.K_RETURN),
        lambda puppet: puppet.click((640, 120)),
    ],
)
def test_everything_else_leads_away_from_the_gate(start, leave):
    puppet = start()
    read_the_gate(puppet)
    leave(puppet)
    arrive(puppet, "title")


def test_no_code_is_likely_and_none_is_counting():
    rng = Random(1)
    codes = [tuple(new_code(rng)) for _ in range(2000)]
    assert len(set(codes)) > 1900
    assert all(len(set(code)) == 5 and abs(code[0] - code[1]) > 1 for code in codes)


# Settings


def test_each_setting_is_saved_at_once(start):
    puppet = enter(start(family_of()))
    changes = {
        "voice-2": ("voice", 2),
        "effects-0": ("effects", 0),
        "music-5": ("music", 5),
        "captions": ("captions", True),
        "less-motion": ("less_motion", True),
        "pace-slow": ("pace", Pace.SLOW),
        "full-screen": ("full_screen", True),
        "language-es": ("language", "es"),
    }
    for target, (setting, value) in changes.items():
        puppet.tap(target)
        assert getattr(on_disk(puppet).settings, setting) == value


def test_a_new_volume_is_heard_even_after_a_child_has_muted_the_game(start):
    puppet = enter(start(family_of()))
    puppet.context.soundtrack.muted = True
    puppet.tap("voice-3")
    assert not puppet.context.soundtrack.muted
    assert puppet.records("say")[-1]["text"] == "2 plus 3 makes 5."


def test_the_full_screen_switch_follows_f11(start):
    puppet = enter(start(family_of()))
    puppet.press(pygame.K_F11)
    puppet.frame()
    assert "On" in writing(puppet)


def test_a_language_takes_over_at_once(start):
    puppet = enter(start(family_of()), "language-es")
    assert {"Ajustes", *(Language(code).name for code in languages())} <= {*writing(puppet)}
    puppet.tap("go")
    arrive(puppet, "title")
    assert "La Alcancía" in writing(puppet)


# Children


def test_age_help_and_level_are_saved_for_the_chosen_child_alone(start):
    puppet = start(family_of(Animal.SHEEP, Animal.CAT))
    enter(puppet, "tab-children", "child-cat", "age-6", "help-show_me", "level-4")
    sheep, cat = on_disk(puppet).people.values()
    assert (cat.age, cat.help, cat.progress.start_level) == (Age.SIX, Help.SHOW_ME, 4)
    assert (sheep.age, sheep.chosen_help, sheep.progress.start_level) == (Age.FIVE, None, None)
    assert {"Level 4: Making ten", SKILLS["pairs_10"].home_game} <= {*writing(puppet)}
    puppet.tap("help-by_age")
    assert on_disk(puppet).people[Animal.CAT].help is Help.I_CAN_ADD


def test_the_deck_follows_the_youngest_age(start):
    puppet = enter(start(family_of(Animal.SHEEP)), "tab-children", "age-4")
    assert on_disk(puppet).table.deck == "little"


def test_tapping_the_present_level_keeps_the_recent_tries(start):
    family = family_of(Animal.SHEEP)
    family.people[Animal.SHEEP].progress.skills["add_5"] = Record([True])
    puppet = enter(start(family), "tab-children", "level-2")
    assert puppet.family.people[Animal.SHEEP].progress.skills["add_5"].recent == [True]


def marks_on(puppet):
    """Each with its place, leaving out the key."""
    states = {picture: state for state, picture in MARKS.items()}
    return [
        (states[m.picture], m.at)
        for m in look(puppet).marks
        if m.picture in states and m.at[1] < 660
    ]


def test_how_it_is_going_marks_each_skill_by_its_name_and_gives_the_minutes(start):
    puppet = enter(start(with_a_history()), "tab-children", "topic-going")
    names = {(m.at[0] - 20, m.at[1]): m.text for m in look(puppet).marks if m.text}
    shown = {names[at]: state for state, at in marks_on(puppet)}
    assert len(shown) == len(SKILLS)
    states = [shown[name] for name in ("Count to 10", "Take away within 10", "Pairs to ten")]
    assert states == [Mastery.MASTERED, Mastery.LEARNING, Mastery.NOT_MET]
    assert "Minutes played in the last four weeks: 201." in writing(puppet)


def test_the_grids_mark_each_fact_in_its_row_and_column(start):
    family = family_of(Animal.SHEEP)
    family.people[Animal.SHEEP].progress.facts = {"2+7": KNOWN, "9-3": 0}
    puppet = enter(start(family), "tab-children", "topic-going", "view-sums")
    numerals = [mark for mark in look(puppet).marks if mark.text.isdigit()]

    def fact_at(x, y):
        start = next(mark.text for mark in numerals if mark.at[1] == y)
        return start, next(mark.text for mark in numerals if mark.at[0] == x), x < 640

    met = {fact_at(*at): state for state, at in marks_on(puppet) if state is not Mastery.NOT_MET}
    assert met == {("2", "7", True): Mastery.MASTERED, ("9", "3", False): Mastery.LEARNING}
    assert len(marks_on(puppet)) == 100 + 55


def test_what_is_hard_names_the_pattern_the_skill_and_the_misses(start):
    puppet = enter(start(with_a_history()), "tab-children", "topic-hard")
    named = {"Counts the starting number: says 7 − 6 is 2.", "Take away within 10"}
    assert {*named, "7 − 7: answered 1, not 0"} <= {*writing(puppet)}


def test_a_grown_up_can_choose_a_skill_and_reads_a_game_for_it(start):
    puppet = enter(start(with_a_history()), "tab-children", "topic-next")
    assert SKILLS["take_10"].home_game in writing(puppet)
    puppet.tap("skill-later", "focus")
    assert SKILLS["pairs_10"].home_game in writing(puppet)
    assert on_disk(puppet).people[Animal.SHEEP].progress.focus == "pairs_10"
    puppet.tap("focus")
    assert on_disk(puppet).people[Animal.SHEEP].progress.focus is None


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_ESCAPE])
def test_removal_keeps_the_child_unless_told_otherwise(start, key):
    puppet = enter(start(family_of(Animal.SHEEP)), "tab-children", "remove")
    assert puppet.scene == "removal"
    puppet.press(key)
    arrive(puppet, "grown_ups")
    assert Animal.SHEEP in puppet.family.people


def test_removing_everyone_leaves_a_welcome(start):
    family = family_of(Animal.COW, Animal.CAT)
    family.table = Table((Animal.COW, Animal.CAT, Pig.GENTLE))
    puppet = enter(start(family), "tab-children", "child-cat", "remove", "remove-yes")
    assert [*on_disk(puppet).people] == [Animal.COW]
    puppet.tap("remove", "remove-yes")
    assert not on_disk(puppet).people
    assert "Nobody has played yet" in writing(puppet)


# The other pages, and all of them


@pytest.mark.parametrize("mode", Mode)
def test_each_games_guided_round_does_not_lead_a_child_back_into_the_corner(start, mode):
    button = "tutorial" if mode is Mode.ADD else f"tutorial-{mode}"
    puppet = enter(start(family_of()), "tab-how-to-play", button)
    assert puppet.scene == "tutorial"
    assert puppet.app.director.scene.game.mode is mode
    puppet.tap("skip")
    arrive(puppet, "title")


def test_the_credits_give_the_version_the_makers_and_the_folder(start, tmp_path):
    page = " ".join(writing(enter(start(family_of()), "tab-credits")))
    for name in __version__, "Andika", "Kokoro", "Koniwa", "SIWIS", "pygame-ce", str(tmp_path):
        assert name in page


def test_the_arrows_reach_everything(start):
    puppet = enter(start(family_of(*Animal)))
    for tab in TABS:
        puppet.tap(tab)
        puppet.until(lambda: puppet.targets)
        reached = set()
        for _ in range(len(puppet.targets) + 1):
            puppet.press(pygame.K_RIGHT)
            reached.add(puppet.app.director.scene.targets.focused.name)
        assert reached == {*puppet.targets}


@pytest.mark.parametrize("language", languages())
def test_every_page_suits_a_small_window(start, language):
    puppet = enter(start(family_of(*Animal, language=language), size=(1024, 600)))
    topics = "topic-going", "view-sums", "back", "topic-hard", "back", "topic-next", "back"
    for target in *TABS, "tab-children", *topics, "remove":
        puppet.tap(target)
        puppet.until(lambda: puppet.targets)
        window, rects = puppet.picture().get_rect(), puppet.targets.values()
        assert all(min(rect.size) >= 48 and window.contains(rect) for rect in rects)
        assert not any(one.colliderect(other) for one, other in combinations(rects, 2))


def luminance(colour):
    channels = (value / 255 for value in pygame.Color(colour)[:3])
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@pytest.mark.parametrize(
    ("ink", "papers"),
    [
        (palette.PLUM, (palette.CREAM, palette.CREAM_LIP, palette.PALE_GOLD, palette.GREEN, TINT)),
        (palette.BLUE, (palette.CREAM, palette.PALE_GOLD, TINT, palette.SKY)),
        (palette.ORANGE, (palette.CREAM, TINT)),
    ],
)
def test_the_writing_stands_out(ink, papers):
    assert all((luminance(paper) + 0.05) / (luminance(ink) + 0.05) >= 4.5 for paper in papers)


# Translations


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("code", [code for code in languages() if code != ENGLISH])
def test_everything_written_is_translated_and_compiled(code):
    mo = Language(code).catalogue_file("interface")
    catalogue = catalogues.read(mo.with_suffix(".po"))
    wanted = {message.id for message in catalogues.interface_template() if message.id}
    assert wanted == {message.id for message in catalogue if message.id}
    assert catalogues.untranslated(catalogue) == []
    assert all(blanks(english) == blanks(catalogue[english].string) for english in wanted)
    assert mo.read_bytes() == catalogues.compiled(catalogue)
