"""Make the deck to print in every language: `python -m tools.printing`."""

import argparse

from piggy_bank.speech.language import Language, languages
from tools.printing.booklet import booklet


def main() -> None:
    argparse.ArgumentParser(prog="python -m tools.printing", description=__doc__).parse_args()
    for language in map(Language, languages()):
        language.printed_deck.parent.mkdir(exist_ok=True)
        size = language.printed_deck.write_bytes(booklet(language))
        print(f"{language.printed_deck}: {size / 1000:.0f} kB")


if __name__ == "__main__":
    main()
