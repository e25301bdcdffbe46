"""Update and compile gettext catalogues: `python -m tools.voice.catalogues [LANGUAGE...]`.

`speech` holds what is said, and `interface` what is only written. Translations are kept, new
messages are added untranslated, and those no longer used are dropped.
"""

import argparse
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import piggy_bank
from piggy_bank.speech.inventory import every_line
from piggy_bank.speech.language import ENGLISH, Language, languages
from piggy_bank.speech.line import NARRATOR
from piggy_bank.speech.lines import NAMES

PACKAGE = Path(piggy_bank.__file__).parent
PRINTED_DECK = PACKAGE.parent / "tools" / "printing"
KEYWORDS = {"_": None, "N_": None, "gettext": None, "ngettext": (1, 2)}


def speech_template() -> Catalog:
    template = Catalog()
    names = {str(who): name for who, name in NAMES.items()}
    for line in every_line():
        notes = [] if line.speaker == NARRATOR else [f"Said by {names[line.speaker]}."]
        message = (line.wording, line.plural) if line.plural else line.wording
        template.add(message, auto_comments=notes)
    return template


def interface_template() -> Catalog:
    template = Catalog()
    for folder in PACKAGE, PRINTED_DECK:
        found = extract_from_dir(folder, keywords=KEYWORDS, comment_tags=["Translators:"])
        for file, line_number, message, notes, _context in found:
            template.add(message, locations=[(file, line_number)], auto_comments=notes)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def forms(message: Message) -> list[str]:
    """Its translation, or one for each of the language's plurals."""
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def untranslated(catalogue: Catalog) -> list[str]:
    return [str(m.id) for m in catalogue if m.id and (m.fuzzy or not all(forms(m)))]


def update(code: str, domain: str, template: Catalog) -> None:
    """Merge `template` into a language's .po file, and compile that."""
    mo = Language(code).catalogue_file(domain)
    po = mo.with_suffix(".po")
    catalogue = read(po) if po.exists() else _new_catalogue(code)
    # A guessed translation could say the wrong thing aloud; a fresh date would be a needless diff.
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    text = BytesIO()
    write_po(text, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    po.parent.mkdir(parents=True, exist_ok=True)
    po.write_bytes(text.getvalue().rstrip() + b"\n")
    mo.write_bytes(compiled(read(po)))
    missing = untranslated(catalogue)
    print(f"{code} {domain}: {len(catalogue)} messages, {len(missing)} to translate")
    for message in missing:
        print(f"  {message}")


def _new_catalogue(code: str) -> Catalog:
    return Catalog(
        locale=code,
        header_comment=f"# Piggy Bank in {Locale.parse(code).english_name}.",
        project="Piggy Bank",
        version=piggy_bank.__version__,
        revision_date=datetime.now(UTC),
        msgid_bugs_address="none",
        last_translator="Piggy Bank",
        language_team="none",
        fuzzy=False,
    )


def _language_code(code: str) -> str:
    try:
        return str(Locale.parse(code))
    except (UnknownLocaleError, ValueError):
        raise argparse.ArgumentTypeError(f"{code!r} is not a code such as es or pt_BR") from None


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.voice.catalogues", description=__doc__)
    parser.add_argument("codes", nargs="*", type=_language_code, help="default: every language")
    codes = parser.parse_args().codes or languages()
    templates = {"speech": speech_template(), "interface": interface_template()}
    for code in codes:
        for domain, template in templates.items():
            if code != ENGLISH and len(template):
                update(code, domain, template)


if __name__ == "__main__":
    main()
