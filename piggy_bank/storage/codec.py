"""A save as the bytes of a JSON file, and back."""

from json import detect_encoding
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from piggy_bank.family.checks import check
from piggy_bank.family.family import Family
from piggy_bank.storage.trouble import Cause

VERSION = 1
"""Goes up with any change to what is saved, so that an older game leaves the file alone."""
MAX_BYTES = 1_000_000


class RefusedError(Exception):
    """These bytes are not a save that this version can use."""

    def __init__(self, cause: Cause, detail: str) -> None:
        super().__init__(detail)
        self.cause = cause


class Header(Struct):
    """All that every version's file must have in common."""

    version: Annotated[int, Meta(ge=1)]


def encode(family: Family) -> bytes:
    return msgspec.json.encode({"version": VERSION, **msgspec.structs.asdict(family)})


def decode(data: bytes) -> Family:
    if len(data) > MAX_BYTES:
        raise RefusedError(Cause.TOO_LARGE, f"a save is at most {MAX_BYTES:,} bytes")
    try:
        text = data.decode(detect_encoding(data))  # Notepad may have added a BOM, or used UTF-16
        version = msgspec.json.decode(text, type=Header).version
        if version > VERSION:
            raise RefusedError(Cause.NEWER, f"its format is {version}; this game reads {VERSION}")
        document = msgspec.json.decode(text)
        del document["version"]
        family = msgspec.convert(document, Family)
        check(family)
    except (ValueError, RecursionError) as error:
        raise RefusedError(Cause.DAMAGED, str(error)) from error
    return family
