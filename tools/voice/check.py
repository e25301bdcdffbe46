"""Listen to every encoded clip of a language, and report what is wrong."""

from pathlib import Path

from piggy_bank.speech.inventory import every_line
from piggy_bank.speech.language import Language
from tools.voice import audio
from tools.voice.judge import Judge
from tools.voice.settings import load_settings
from tools.voice.whisper import Whisper

LOUDNESS_TOLERANCE = 2.0
HIGHEST_PEAK_DB = -2.0


def check(language: Language, model: str, threads: int) -> bool:
    """Print each clip that is not heard word for word, then the scores. True if none fails."""
    settings = load_settings(language)
    whisper, judge = Whisper(model, settings.whisper, threads), Judge(settings)
    lines = every_line()
    failed = exact = unfit = numbered = numbers_right = 0
    for line in lines:
        text, clip = language.text(line), language.clip(line)
        heard = whisper.hear(clip)
        faults = judge.faults(text, heard) + level_faults(clip)
        same = judge.word_for_word(text, heard)
        if faults or not same:
            verdict = f"FAIL ({', '.join(faults)})" if faults else "near"
            print(f"{verdict} {line.clip}: {text!r} was heard as {heard!r}", flush=True)
        failed += bool(faults)
        exact += same
        unfit += bool(judge.unfit_words(heard))
        if numbers := judge.numbers(text):
            numbered += 1
            numbers_right += judge.numbers(heard) == numbers
    print(
        f"{language.code}, whisper-{model}: {failed} of {len(lines)} clips fail; "
        f"every number right in {numbers_right} of {numbered}; "
        f"{exact} word for word; {unfit} with an unfit word"
    )
    return not failed


def level_faults(clip: Path) -> list[str]:
    sound = audio.decode(clip)
    faults = []
    if abs((lufs := audio.loudness(sound)) - audio.LUFS) > LOUDNESS_TOLERANCE:
        faults.append(f"{lufs:.1f} LUFS")
    if (peak := audio.peak_db(sound)) >= HIGHEST_PEAK_DB:
        faults.append(f"peak at {peak:.1f} dBFS")
    return faults
