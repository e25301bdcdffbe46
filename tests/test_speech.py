"""Everything that the game can say has words and a clip, in every language."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from inspect import getmembers, isfunction
from itertools import pairwise
from pathlib import Path
from random import Random
from string import Formatter

import pytest

from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.cards import DECKS
from piggy_bank.rules.events import Dealt, Played
from piggy_bank.rules.game import PLAYERS, coin_choices
from piggy_bank.rules.modes import Mode
from piggy_bank.rules.sums import Sum
from piggy_bank.speech import games, lines, teaching
from piggy_bank.speech import language as language_module
from piggy_bank.speech.inventory import every_line
from piggy_bank.speech.language import ENGLISH, LOCALES, Language, best_language, languages
from piggy_bank.speech.line import NARRATOR, Line
from tools.simulate import play_out
from tools.voice import catalogues

INVENTORY = every_line()
RENDER = "run `python -m tools.voice render`"
UPDATE = "run `python -m tools.voice.catalogues`"
OPUS_RATE = 48000
MOST_BYTES = 15_000_000

each_language = pytest.mark.parametrize("language", [*map(Language, languages())], ids=languages())
each_catalogue = pytest.mark.parametrize(
    "po", sorted(LOCALES.glob("*/LC_MESSAGES/*.po")), ids=lambda po: f"{po.parts[-3]}-{po.stem}"
)


# The inventory


def test_clip_names_are_unique_and_portable() -> None:
    names = Counter(line.clip for line in INVENTORY)
    assert [name for name, count in names.items() if count > 1] == []
    assert [name for name in names if not re.fullmatch(r"[a-z0-9-]{1,90}", name)] == []


def test_lines_are_found_inside_tuples_and_dicts() -> None:
    nested = [lines.YOUR_TURN[3], lines.TURN[Pig.STEADY], lines.PIG_LAUGHS[Pig.CLEVER][3]]
    assert {lines.WELCOME, *nested} <= set(INVENTORY)


def test_every_line_with_numbers_is_in_the_inventory() -> None:
    """A function added to `lines` needs its numbers listed in `inventory`."""
    wordings = {line.wording for line in INVENTORY}
    for name, function in getmembers(lines, isfunction):
        if function.__module__ == lines.__name__ and not name.startswith("_"):
            parameters = [kind for key, kind in function.__annotations__.items() if key != "return"]
            if set(parameters) <= {int, Sum}:
                examples = [1 if kind is int else Sum(1, 1) for kind in parameters]
                assert function(*examples).wording in wordings, name


def said_in_a_random_game(deck: str, mode: Mode, seed: int) -> Iterator[Line]:
    chance = Random(seed)
    players = chance.choice(PLAYERS)
    coins = chance.choice(coin_choices(players))
    yield lines.gold_each(coins)
    steps = [*play_out(["tapper"] * players, deck, coins, chance, mode)]
    for (before, _), (game, event) in pairwise(steps):
        if isinstance(event, Dealt):
            yield lines.bank_holds(event.bank)
            if event.start:
                yield from (lines.start_with(event.start), lines.whole_sum(game.last_sum))
        elif isinstance(event, Played) and event.total < 0:
            yield lines.more_than(int(event.card), before.total)
        elif isinstance(event, Played):
            yield lines.new_total(event.card, sum_ := before.sum_of(event.card))
            if isinstance(event.card, int):
                yield lines.what_is(sum_)
                yield from map(lines.number, (sum_.before, *sum_.counted(game.unit)))
            if game.broken:
                yield lines.more_than(game.total, game.bank)
            elif game.together and game.room in game.hand:
                yield games.left_room(chance.choice([*Pig]), game.room)
    yield from map(lines.gold_coins, game.coins)


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("deck", DECKS)
def test_all_that_random_games_reach_is_in_the_inventory(deck: str, mode: Mode) -> None:
    said = {line for seed in range(100) for line in said_in_a_random_game(deck, mode, seed)}
    assert said - set(INVENTORY) == set()


@each_language
def test_frequent_praise_and_prompts_have_four_wordings(language: Language) -> None:
    sets = [
        value
        for name, value in (vars(lines) | vars(teaching)).items()
        if name.isupper() and type(value) is tuple
    ]
    sets += [*lines.PIG_CHEERS.values(), *lines.PIG_LAUGHS.values()]
    for by_game in (games.GLOWING_CARDS, games.SECOND_LOOK, games.NOTHING_FITS, games.GOLD_FOR):
        sets += by_game.values()
    assert teaching.YOU_ADDED in sets
    assert [each for each in sets if len({language.text(line) for line in each}) < 4] == []


# The clips


def opus_seconds(clip: Path) -> float:
    """From the last Ogg page's sample count, less the lead-in that the header gives."""
    data = clip.read_bytes()
    header, last_page = data.index(b"OpusHead"), data.rindex(b"OggS\0\4")
    assert data[header + 9] == 1, f"{clip} is not mono"
    lead_in = int.from_bytes(data[header + 10 : header + 12], "little")
    return (int.from_bytes(data[last_page + 6 : last_page + 14], "little") - lead_in) / OPUS_RATE


@each_language
def test_every_line_has_a_clip_and_no_clip_is_stale(language: Language) -> None:
    assert set(language.folder.glob("*.ogg")) == set(map(language.clip, INVENTORY)), RENDER


@each_language
def test_the_index_has_todays_text(language: Language) -> None:
    recorded = {name: recording.text for name, recording in language.index.items()}
    assert recorded == {line.clip: language.text(line) for line in INVENTORY}, RENDER


@each_language
def test_the_index_has_each_clips_length(language: Language) -> None:
    for line in INVENTORY:
        assert language.seconds(line) == pytest.approx(opus_seconds(language.clip(line)), abs=0.01)


@each_language
def test_the_voice_keeps_the_games_pace(language: Language) -> None:
    sums = [line for line in INVENTORY if line.wording == lines.whole_sum(Sum(1, 1)).wording]
    assert max(map(language.seconds, sums)) < 2.9
    assert max(map(language.seconds, lines.TURN.values())) < 1.1
    assert max(language.seconds(lines.number(value)) for value in range(11)) < 0.8


@each_language
def test_a_voice_is_small_enough_to_ship(language: Language) -> None:
    assert sum(file.stat().st_size for file in language.folder.iterdir()) < MOST_BYTES


@each_language
def test_each_pig_has_its_own_voice(language: Language) -> None:
    speakers = tomllib.loads(language.settings_file.read_text("utf-8"))["speakers"]
    voices = {(speakers[who]["voice"], speakers[who].get("pitch")) for who in (NARRATOR, *Pig)}
    assert len(voices) == 1 + len(Pig)


# The catalogues


@pytest.mark.parametrize("code", [code for code in languages() if code != ENGLISH])
def test_every_line_is_translated(code: str) -> None:
    catalogue = catalogues.read(Language(code).catalogue_file("speech").with_suffix(".po"))
    wanted = catalogues.speech_template()
    assert {m.id for m in catalogue if m.id} == {m.id for m in wanted if m.id}, UPDATE
    assert catalogues.untranslated(catalogue) == []


@each_catalogue
def test_a_compiled_catalogue_matches_its_source(po: Path) -> None:
    assert po.with_suffix(".mo").read_bytes() == catalogues.compiled(catalogues.read(po)), UPDATE


def placeholders(text: str) -> set[str]:
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}


@each_catalogue
def test_placeholders_agree(po: Path) -> None:
    for message in catalogues.read(po):
        english = message.id[-1] if message.pluralizable else message.id
        for form in filter(None, catalogues.forms(message) if english else []):
            assert placeholders(form) == placeholders(english), form


# A language


@pytest.mark.parametrize(
    ("preferred", "expected"),
    [
        (["es"], "es"),
        (["es_MX"], "es"),
        (["ES-419"], "es"),
        (["es.UTF-8"], "es"),
        (["en_GB", "es"], "en"),
        (["tlh", "es"], "es"),
        (["C", "", "../es"], "en"),
        ([], "en"),
    ],
)
def test_the_best_language_is_the_first_that_we_speak(preferred: list[str], expected: str) -> None:
    assert best_language(preferred) == expected


def test_text_has_digits_and_the_right_plural() -> None:
    english, spanish = Language("en"), Language("es")
    assert (english.name, spanish.name) == ("English", "Español")
    assert english.text(lines.whole_sum(Sum(7, 5))) == "7 plus 5 makes 12."
    assert english.text(lines.gold_coins(1)) == "1 gold coin."
    assert english.text(lines.gold_coins(2)) == "2 gold coins."
    assert spanish.text(lines.gold_coins(1)) == "1 moneda de oro."
    assert spanish.text(lines.gold_coins(2)) == "2 monedas de oro."


def test_a_line_with_no_recording_takes_its_reading_time() -> None:
    assert 1 < Language("en").seconds(Line("Nobody has ever said this.")) < 3


@pytest.mark.parametrize("content", [None, b"", b"\xde\x12\x04\x95\xff damaged"])
def test_missing_or_damaged_files_fall_back_to_english(
    content: bytes | None, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(language_module, "VOICES", tmp_path)
    monkeypatch.setattr(language_module, "LOCALES", tmp_path)
    spanish = Language("es")
    if content is not None:
        compiled = map(spanish.catalogue_file, ("speech", "interface"))
        for path in (spanish.settings_file, spanish.index_file, *compiled):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    assert spanish.name == "es"
    assert spanish.text(lines.WELCOME) == lines.WELCOME.wording
    assert spanish.seconds(lines.WELCOME) > 0
    assert spanish.gettext("Sound") == "Sound"
    assert spanish.ngettext("child", "children", 2) == "children"
