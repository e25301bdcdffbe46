"""Look for another take of each clip that fails the check."""

import tempfile
from itertools import product
from pathlib import Path

from msgspec.structs import replace

from piggy_bank.speech.inventory import every_line
from piggy_bank.speech.language import Language
from tools.voice import audio
from tools.voice.check import level_faults
from tools.voice.judge import Judge
from tools.voice.kokoro import Kokoro
from tools.voice.recipe import Recipe
from tools.voice.render import perform
from tools.voice.settings import Take, load_settings
from tools.voice.whisper import Whisper

SPEED_CHANGES = (0, 0.03, -0.03, 0.06, -0.06, 0.1, -0.1)


def retake(language: Language, model: str, threads: int, near: bool) -> None:
    """Print a line for `[takes]` in voice.toml for each failure that a new take mends.

    With `near`, a clip that passes but is not heard word for word is taken again too.
    """
    settings = load_settings(language)
    whisper, judge = Whisper(model, settings.whisper, threads), Judge(settings)
    kokoro = Kokoro(threads)

    def passes(clip: Path, text: str) -> bool:
        heard = whisper.hear(clip)
        if near and not judge.word_for_word(text, heard):
            return False
        return not judge.faults(text, heard) and not level_faults(clip)

    with tempfile.TemporaryDirectory() as folder:
        trial = Path(folder, "take.ogg")
        for line in every_line():
            text = language.text(line)
            if passes(language.clip(line), text):
                continue
            usual = Recipe.of(line, text, replace(settings, takes={})).speed
            for change, carried in product(SPEED_CHANGES, (True, False)):
                take = Take(speed=round(usual + change, 2), carried=carried)
                recipe = Recipe.of(line, text, replace(settings, takes={line.clip: take}))
                audio.encode(perform(recipe, kokoro), trial)
                if passes(trial, text):
                    mend = f"speed = {take.speed}, carried = {str(carried).lower()}"
                    print(f"{line.clip} = {{ {mend} }}", flush=True)
                    break
            else:
                print(f"# {line.clip}: change the words, or the phonemes {recipe.phonemes!r}")
