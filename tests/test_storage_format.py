"""What a save may hold, in today's format and in those before it."""

import errno
import json
from pathlib import Path

import msgspec.inspect
import pytest

from piggy_bank.family.family import Family
from piggy_bank.family.people import Age, Animal, Help, Lesson
from piggy_bank.family.seats import Table
from piggy_bank.family.settings import Pace, Settings
from piggy_bank.family.things import THINGS
from piggy_bank.pigs.characters import Pig
from piggy_bank.practice.levels import level_of
from piggy_bank.practice.mastery import Mastery, of_fact
from piggy_bank.rules.cards import Special
from piggy_bank.rules.events import Played
from piggy_bank.rules.moves import play
from piggy_bank.storage import disk, migrations
from piggy_bank.storage.codec import MAX_BYTES, RefusedError, decode, encode
from piggy_bank.storage.trouble import Cause
from tests.saves import (
    MAIN,
    SAMPLE,
    SPARE,
    edited,
    failing,
    files,
    holder,
    later,
    loaded,
    places,
    put,
    sample,
    saved,
)


def test_the_sample_from_version_1_opens(tmp_path):
    """Later versions must pass this with the fixture as it is."""
    put(tmp_path, {MAIN: SAMPLE})
    family, trouble = loaded(tmp_path)
    assert trouble is None
    assert family.settings == Settings(4, 2, 0, True, True, Pace.SLOW, True, "es")
    assert family.learner is Animal.RABBIT

    cow, rabbit, mouse, horse = family.people.values()
    assert [cow.age, rabbit.age, mouse.age, horse.age] == [4, 6, 7, Age.GROWN_UP]
    assert [level_of(child.progress, child.age) for child in family.children] == [2, 3, 4]
    facts = [of_fact(cow.progress, fact) for fact in ("4+1", "2+4", "9+1")]
    assert facts == [Mastery.MASTERED, Mastery.LEARNING, Mastery.NOT_MET]
    for who, old in json.loads(SAMPLE)["people"].items():
        assert family.people[who].progress.facts == old["progress"]["runs"]
    assert [*cow.belongings.owns] == ["party-hat", "straw-hat", "star-glasses"]
    assert min(child.belongings.savings for child in family.children) >= 10
    assert (cow.help, cow.lessons) == (Help.SHOW_ME, {Lesson.GUIDED_ROUND})
    assert (rabbit.help, rabbit.wearing) == (Help.COUNT_WITH_ME, ("pirate-hat",))
    assert (rabbit.wins_in_a_row, rabbit.rival) == (2, Pig.STEADY)

    table = Table((Animal.COW, Pig.STEADY, Animal.RABBIT), "little", 6)
    assert family.table == family.match.table == table
    game = family.match.game
    assert (game.coins, game.turn, game.total, game.bank) == ((6, 3, 5), 1, 9, 10)
    assert game.hand == (2, Special.PIG_OUT, 3, 2, 1)
    assert play(game, 1)[1] == Played(seat=1, card=Special.PIG_OUT, total=10, drew=1)


def test_format_1_may_leave_out_any_field_and_may_count_steps():
    assert decode(b'{"version": 1}') == Family()
    bare = b'{"version": 1, "people": {"cat": {"animal": "cat", "steps": 2}}}'
    family = decode(bare)
    family.forget_newcomers()
    (cat,) = family.people.values()
    assert (cat.age, cat.progress.sitting.done) == (Age.FIVE, 2)


def test_what_is_written_is_todays_format_and_has_real_animals_and_pigs(tmp_path):
    put(tmp_path, {MAIN: SAMPLE})
    saved(tmp_path, sample())
    assert {json.loads(files(tmp_path)[name])["version"] for name in (MAIN, SPARE)} == {2}
    family, _ = loaded(tmp_path)
    assert family == sample()
    assert [type(seated) for seated in family.table.seats] == [Animal, Pig, Animal]


@pytest.mark.parametrize("names", [[MAIN], [SPARE], [MAIN, SPARE]])
def test_the_original_of_an_older_format_is_kept_once(tmp_path, names):
    for _ in range(2):
        for name in MAIN, SPARE:
            (tmp_path / name).unlink(missing_ok=True)
        put(tmp_path, dict.fromkeys(names, SAMPLE))
        saved(tmp_path, later(1), later(2))
    assert set(files(tmp_path)) == {MAIN, SPARE, "save.format-1.json"}
    assert files(tmp_path)["save.format-1.json"] == SAMPLE


def test_one_original_never_overwrites_another(tmp_path):
    put(tmp_path, {MAIN: SAMPLE, "save.format-1.json": b"a cousin's"})
    saved(tmp_path, later())
    kept = files(tmp_path)
    assert (kept["save.format-1.json"], kept["save.format-1-2.json"]) == (b"a cousin's", SAMPLE)


def test_an_original_that_cannot_be_kept_is_not_replaced(tmp_path, monkeypatch):
    put(tmp_path, {MAIN: SAMPLE})
    monkeypatch.setattr(disk, "keep_once", failing(errno.ENOSPC))
    assert saved(tmp_path, later()).cause is Cause.CANNOT_WRITE
    assert files(tmp_path)[MAIN] == SAMPLE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_by_notepad_reads_like_a_clean_one(tmp_path, encoding):
    saved(tmp_path, sample())
    lines = json.dumps(json.loads(files(tmp_path)[MAIN]), indent=2)
    (tmp_path / MAIN).write_text(lines, encoding, newline="\r\n")
    assert loaded(tmp_path) == (sample(), None)


def structs_within(info, seen):
    if isinstance(info, msgspec.inspect.StructType):
        if info.cls in seen:
            return
        seen.add(info.cls)
    if isinstance(info, msgspec.Struct | tuple):
        for part in info if isinstance(info, tuple) else msgspec.structs.astuple(info):
            structs_within(part, seen)


def test_every_struct_in_a_save_refuses_unknown_keys():
    structs = set()
    structs_within(msgspec.inspect.type_info(Family), structs)
    assert {"Game", "Progress"} <= {struct.__name__ for struct in structs}
    assert [one for one in structs if not one.__struct_config__.forbid_unknown_fields] == []


@pytest.mark.parametrize("data", [SAMPLE, encode(sample())], ids=["format 1", "today"])
def test_a_misspelt_key_is_refused_at_any_depth(data):
    for place in places(json.loads(data)):
        if isinstance(key := place[-1], str):
            document = json.loads(data)
            holder(document, place)[key + "x"] = holder(document, place).pop(key)
            with pytest.raises(RefusedError):
                decode(json.dumps(document).encode())


@pytest.mark.parametrize("name", ["people", "people.cow", "people.cow.progress.runs"])
@pytest.mark.parametrize("value", [None, 7, "cow", [[]]])
def test_damage_in_format_1_is_found_before_it_is_migrated(name, value):
    with pytest.raises(RefusedError, match=r"Expected `object`.* at `\$\.people") as refusal:
        decode(edited(name, value))
    assert refusal.value.cause is Cause.DAMAGED


def test_a_step_that_trips_means_damage_and_no_crash(monkeypatch):
    monkeypatch.setattr(migrations, "STEPS", [lambda document: document["absent"]])
    with pytest.raises(RefusedError, match="absent"):
        decode(SAMPLE)


def test_the_fullest_save_is_far_below_the_limit():
    family = sample()
    runs = {f"{start}+{added}": 3 for start in range(100) for added in range(1, 21)}
    for person in [family.people.get(who) or family.welcome(who, Age.SIX) for who in Animal]:
        person.belongings.owns = dict.fromkeys(THINGS, 20)
        person.progress.facts = runs  # more sums than the game has
    assert len(encode(family)) < MAX_BYTES / 5


def test_the_sample_from_version_2_opens(tmp_path):
    """Later versions must pass this with the fixture as it is."""
    put(tmp_path, {MAIN: (Path(__file__).parent / "fixtures" / "save-v2.json").read_bytes()})
    family, trouble = loaded(tmp_path)
    sheep, game = family.people[Animal.SHEEP], family.match.game
    assert trouble is None
    assert (family.settings.sunset, family.settings.window) == (20, (1100, 700))
    assert (len(sheep.belongings.owns), sheep.belongings.savings) == (24, 13)
    assert (len(sheep.progress.mastered), len(sheep.progress.facts)) == (1, 64)
    assert (sheep.progress.sitting.done, sheep.progress.focus) == (3, "take_20")
    assert (game.mode, game.team, game.magpie, game.room) == ("together", 3, 1, 2)
    assert family.match.question.about_the_gap
