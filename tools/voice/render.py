"""Bring a language's clips and index up to date with the script."""

import msgspec

from piggy_bank.speech.inventory import every_line
from piggy_bank.speech.language import Language, Recording
from tools.voice import audio
from tools.voice.kokoro import Kokoro
from tools.voice.recipe import Recipe
from tools.voice.settings import load_settings

HURRY = 1.04
FASTEST = 1.4


def render(language: Language, threads: int) -> None:
    settings = load_settings(language)
    lines = {line.clip: line for line in every_line()}
    if unknown := settings.takes.keys() - lines.keys():
        raise SystemExit(f"{language.settings_file}: no line for the takes {sorted(unknown)}")
    for path in language.folder.glob("*.ogg"):
        if path.stem not in lines:
            path.unlink()
            print(f"removed {path.name}")

    index = {name: entry for name, entry in language.index.items() if name in lines}
    kokoro = Kokoro(threads)
    rendered = 0
    for name, line in lines.items():
        text, old = language.text(line), index.get(name)
        recipe = Recipe.of(line, text, settings)
        if old and old.recipe == recipe.digest and language.clip(line).exists():
            index[name] = Recording(text, old.seconds, old.recipe)
            continue
        sound = perform(recipe, kokoro)
        audio.encode(sound, language.clip(line))
        index[name] = Recording(text, round(len(sound) / audio.RATE, 2), recipe.digest)
        _save_index(language, index)  # so that a run cut short loses nothing
        rendered += 1
        print(f"{index[name].seconds:.2f} s  {text}", flush=True)
    _save_index(language, index)
    print(f"{language.code}: rendered {rendered} of {len(lines)} clips")


def perform(recipe: Recipe, kokoro: Kokoro) -> audio.Samples:
    """The finished sound, hurried as little as it takes to fit its time."""
    speed = recipe.speed
    while True:
        raw = kokoro.say(recipe.phonemes, recipe.voice, speed, recipe.carrier)
        sound = audio.trimmed(audio.pitched(raw, recipe.pitch))
        speed *= HURRY
        if not recipe.longest or len(sound) <= recipe.longest * audio.RATE or speed > FASTEST:
            return audio.levelled(sound)


def _save_index(language: Language, index: dict[str, Recording]) -> None:
    # One clip a line keeps diffs readable.
    rows = [msgspec.json.encode({name: index[name]})[1:-1] for name in sorted(index)]
    language.index_file.write_bytes(b"{\n" + b",\n".join(rows) + b"\n}\n")
