"""Play a built game as a family would: hear it, play each game, practise, and come back."""

import argparse
import json
import re
import shutil
import sys
import time
from array import array
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from subprocess import SubprocessError
from tempfile import TemporaryDirectory

from piggy_bank import ASSETS
from piggy_bank.rules.modes import Mode
from tools.harness.desktop import Desktop, virtual_desktop
from tools.harness.driver import PlayError, Program, Record, RunningGame, built, running
from tools.harness.ways import ways_on

LOCALES = {"en": "en_US.UTF-8", "es": "es_MX.UTF-8"}
FLAGS = "--windowed", "1280x720", "--seed", "1", "--speed", "15"
VOICE_ALONE = {"version": 1, "settings": {"effects": 0, "music": 0}}
FORMAT_1 = Path(__file__).resolve().parents[2] / "tests" / "fixtures" / "save-v1.json"
SAMPLES_A_SECOND, AUDIBLE = 2 * 44100, 300


def hear_the_voice(program: Program, desktop: Desktop | None) -> str:
    """Record the title with the music and the effects off: whatever sounds is the voice."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder, recording = Path(scratch), Path(scratch, "sound.raw")
        (folder / "save.json").write_text(json.dumps(VOICE_ALONE))
        speaker = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": program.spell(recording)}
        with running(program, desktop, "--data-dir", program.spell(folder), **speaker) as game:
            game.until(lambda: len(game.all("say")) > 1, "welcome")
            time.sleep(game.latest("say")["seconds"])
            if desktop:
                game.close()
        # Only now that the game has ended: on Windows, SDL shares the file with nobody.
        sound = recording.read_bytes() if recording.exists() else b""
    samples = array("h", sound[: len(sound) // 2 * 2])
    heard = sum(abs(sample) > AUDIBLE for sample in samples) / SAMPLES_A_SECOND
    said = sum(say["seconds"] for say in game.all("say"))
    if heard < said / 4:
        raise PlayError(f"the voice sounded for only {heard:.1f} s of {said:.1f} s")
    return f"the voice sounded for {heard:.1f} s of {said:.1f} s"


def play_through(program: Program, desktop: Desktop, language: str = "en") -> str:
    """Raise `PlayError` at the first thing amiss. The save folder must start empty."""
    locale = dict.fromkeys(("LANG", "LANGUAGE"), LOCALES[language])
    with TemporaryDirectory() as scratch:
        folder = program.save_folder or Path(scratch)
        flags = FLAGS if program.save_folder else (*FLAGS, "--data-dir", program.spell(folder))
        with running(program, desktop, *flags, **locale) as game:
            play_a_game(game)
            totals = count_spoken_totals(game.records)
            game.tap("home", "title")
            practise(game)
            check_language(game.all("say"), language)
            game.close()
        _check_the_books(game)
        before = game.latest("family")["people"]
        with running(program, desktop, *flags, **locale) as game:
            practise(game)
            game.close()
        _check_remembered(before, [record["people"] for record in game.all("family")])
        for mode in (Mode.TAKE_AWAY, Mode.TOGETHER):
            with running(program, desktop, *flags, **locale) as game:
                _choose(game, mode, folder / "save.json")
                play_a_game(game)
                totals += count_spoken_totals(game.records)
                check_language(game.all("say"), language)
                game.close()
        _open_an_old_save(program, desktop)
    return (
        f"{totals} totals in 3 games; a thing bought outlived a restart; a format-1 save played on"
    )


def _open_an_old_save(program: Program, desktop: Desktop) -> None:
    """Its unfinished game is played to a break, and then one of its children practises."""
    with TemporaryDirectory() as scratch:
        folder, old = Path(scratch), json.loads(FORMAT_1.read_bytes())
        shutil.copy(FORMAT_1, folder / "save.json")
        with running(program, desktop, *FLAGS, "--data-dir", program.spell(folder)) as game:
            opened = {
                one["animal"]: (one["age"], one["owns"]) for one in game.all("family")[0]["people"]
            }
            game.play_until(lambda: game.all("break"), partial(way_on, game))
            game.tap("pause", "pause")
            game.tap("home", "title")
            game.tap("practice", "picker")
            game.play_until(lambda: game.all("answered"), partial(way_on, game))
            game.close()
        kept = (folder / "save.format-1.json").read_bytes() == FORMAT_1.read_bytes()
    if (
        opened != {who: (one["age"], one["prizes"]) for who, one in old["people"].items()}
        or not kept
    ):
        raise PlayError(f"the format-1 save opened as {opened}; its original was kept: {kept}")
    if game.all("game"):
        raise PlayError("the format-1 save's game was not carried on")


def _choose(game: RunningGame, mode: Mode, save: Path) -> None:
    name = f"mode-{mode}"
    game.tap("go", "setup")
    game.play_until(
        lambda: json.loads(save.read_bytes())["table"]["mode"] == mode,
        lambda: name if name in game.targets else None,
    )


def play_a_game(game: RunningGame) -> None:
    game.play_until(lambda: game.scene == "winner", partial(way_on, game))
    game.until(lambda: "go" in game.targets, "offer to play again")
    seen = {record["name"] for record in game.all("scene")}
    if missed := {"setup", "tutorial", "table", "round_end"} - seen:
        raise PlayError(f"the game never showed {sorted(missed)}")


def practise(game: RunningGame) -> None:
    """A sitting, and then something is bought at the stall and taken home."""
    game.tap("practice", "farm")
    game.play_until(lambda: game.all("bought") and game.scene == "farm", partial(way_on, game))
    game.until(lambda: "go" in game.targets, "the farm's green button")


def way_on(game: RunningGame) -> str | None:
    """A tap that is right where the trace marks one, else the first that leads on."""
    return next(iter(game.marked("right") or ways_on(game.targets)), None)


def count_spoken_totals(records: Sequence[Record]) -> int:
    turns: list[tuple[Record, list[str]]] = []
    for record in records:
        if record["kind"] == "play":
            turns.append((record, []))
        elif record["kind"] == "say" and turns:
            turns[-1][1].extend(re.findall(r"\d+", record["text"]))
    for play, numbers in turns:
        # A card that takes too many has no total, and the reason is given.
        if str(play["total"] if play["total"] >= 0 else play["card"]) not in numbers:
            raise PlayError(f"the total was not spoken after {play}")
    if not turns:
        raise PlayError("the trace holds no play")
    return len(turns)


def check_language(says: Sequence[Record], language: str) -> None:
    index = json.loads((ASSETS / "voice" / language / "index.json").read_bytes())
    recorded = {clip["text"] for clip in index.values()}
    if strays := {say["text"] for say in says} - recorded:
        raise PlayError(f"these are not clips in {language}: {sorted(strays)[:3]}")


def _check_the_books(game: RunningGame) -> None:
    """A game and a sitting have earned 8 coins each."""
    (child,), (bought,) = game.latest("family")["people"], game.all("bought")
    if (child["owns"], child["savings"]) != ([bought["thing"]], 16 - bought["price"]):
        raise PlayError(f"after {bought} the child was {child}")


def _check_remembered(before: list[Record], after: list[list[Record]]) -> None:
    """A second start finds the same child, and a sitting adds to the things already owned."""
    (child,), (later,) = before, after[-1]
    if after[0] != before or later["owns"][:-1] != child["owns"]:
        raise PlayError(f"the family was {before}, and after a restart {after}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", help="such as dist/piggy-bank/piggy-bank")
    parser.add_argument("--language", choices=LOCALES, default="en", help="the system's language")
    parser.add_argument(
        "--smoke", action="store_true", help="only hear the title, on any platform's own screen"
    )
    options = parser.parse_args()
    try:
        program = built(options.executable)
        if options.smoke:
            print(hear_the_voice(program, None))
            return
        with virtual_desktop() as desktop:
            print(hear_the_voice(program, desktop))
            print(f"{options.language}: {play_through(program, desktop, options.language)}")
    except (PlayError, OSError, SubprocessError) as error:
        sys.exit(f"playthrough: {error}")


if __name__ == "__main__":
    main()
