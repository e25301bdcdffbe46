"""Play a whole game in a real window at its real pace, record it, and check the final mix."""

import json
from itertools import pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any, NamedTuple

import numpy as np
from scipy import signal
from scipy.io import wavfile

from piggy_bank.speech.language import Language
from tools.harness.desktop import virtual_desktop
from tools.harness.driver import Program, Record, running
from tools.voice.audio import RATE, Samples, decode, loudness, peak_db
from tools.voice.judge import Judge
from tools.voice.settings import load_settings
from tools.voice.whisper import Whisper

DEVICE_RATE = 44100
DRIFT = 1.5
"""Seconds by which the recording may slip against the game's clock between two lines."""
MOST_SPREAD = 3
"""LU between the quietest and the loudest total."""


class Heard(NamedTuple):
    say: Record
    start: int
    end: int


def check_mix(language: Language, command: list[str], model: str, threads: int) -> bool:
    settings = load_settings(language)
    whisper, judge = Whisper(model, settings.whisper, threads), Judge(settings)
    with TemporaryDirectory() as scratch:
        records, stereo = _record(language, command, Path(scratch))
        mix = signal.resample_poly(stereo.mean(axis=1), RATE, DEVICE_RATE).astype(np.float32)
        lines = _find_lines(language, records, mix)
        totals = _totals(records, lines)
        misheard = 0
        for total, line in totals:
            excerpt = Path(scratch, "excerpt.wav")
            wavfile.write(excerpt, RATE, mix[line.start : line.end])
            words = whisper.hear(excerpt)
            if judge.numbers(words)[-1:] != [total]:
                misheard += 1
                print(f"{line.say['text']!r} was heard as {words!r}")
    overlaps = 0
    for first, second in pairwise(lines):
        if first.end > second.start:
            overlaps += 1
            print(f"{first.say['text']!r} lost its last {(first.end - second.start) / RATE:.2f} s")
    levels = [loudness(mix[line.start : line.end]) for _, line in totals]
    clipped = int((np.abs(stereo) > 0.999).sum())
    print(f"{len(mix) / RATE:.0f} s, peak {peak_db(stereo):.1f} dBFS, {clipped} samples clipped")
    print(f"{overlaps} of {len(lines)} lines began before the last had ended")
    print(f"totals: {min(levels):.1f} to {max(levels):.1f} LUFS")
    print(f"Whisper heard {len(totals) - misheard} of {len(totals)} totals")
    return not (misheard or overlaps or clipped) and max(levels) - min(levels) <= MOST_SPREAD


def _record(language: Language, command: list[str], folder: Path) -> tuple[list[Record], Samples]:
    """A first game, with every volume at its loudest, by a player who lets each line finish."""
    loudest = dict.fromkeys(("voice", "effects", "music"), 5)
    save = {"version": 1, "settings": {"language": language.code, **loudest}}
    (folder / "save.json").write_text(json.dumps(save))
    program, rng = Program(command), Random(1)
    env = {
        "SDL_AUDIODRIVER": "disk",
        "SDL_DISKAUDIOFILE": str(folder / "mix.raw"),
    }
    flags = "--windowed", "1280x720", "--seed", "1", "--data-dir", str(folder)
    with virtual_desktop() as desktop, running(program, desktop, *flags, **env) as game:

        def pick() -> str | None:
            said = game.latest("say")
            if said != latest[0]:
                latest[:] = said, monotonic()
            ways = [
                name for name in game.targets if name in ("go", "age-5") or name.startswith("card-")
            ]
            finished = said and monotonic() > latest[1] + said["seconds"] + 0.3
            return rng.choice(ways) if ways and finished else None

        latest: list[Any] = [{}, 0]
        game.play_until(lambda: game.scene == "winner", pick)
        game.until(lambda: "go" in game.targets, "offer to play again")
        game.wait(lambda: False, 4)
        game.close()
    samples = np.fromfile(folder / "mix.raw", "<i2").reshape(-1, 2)
    return game.records, samples.astype(np.float32) / np.float32(32768)


def _find_lines(language: Language, records: list[Record], mix: Samples) -> list[Heard]:
    """Where each clip really is in the recording, found by its own sound."""
    clips = {recording.text: name for name, recording in language.index.items()}
    lines, slip = [], 0.0
    for say in (record for record in records if record["kind"] == "say"):
        clip = decode(language.folder / f"{clips[say['text']]}.ogg")
        first = max(0, round((say["t"] + slip - DRIFT) * RATE))
        nearby = mix[first : first + round(2 * DRIFT * RATE) + len(clip)]
        start = first + int(signal.correlate(nearby, clip, "valid").argmax())
        lines.append(Heard(say, start, start + len(clip)))
        slip = start / RATE - say["t"]
    return lines


def _totals(records: list[Record], lines: list[Heard]) -> list[tuple[int, Heard]]:
    """Each play's total, and the sentence that announces it."""
    return [
        (
            play["total"],
            next(
                line
                for line in lines
                if line.say["t"] >= play["t"]
                and line.say["text"][:-1].endswith(f" {play['total']}")
            ),
        )
        for play in records
        if play["kind"] == "play"
    ]
