"""A save as the bytes of a JSON file, and back."""

from binascii import crc32
from json import detect_encoding
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from piggy_bank.family.checks import check
from piggy_bank.family.family import Family
from piggy_bank.storage.migrations import VERSION, Document, migrate
from piggy_bank.storage.trouble import Cause

MAX_BYTES = 1_000_000


class RefusedError(Exception):
    """These bytes are not a save that this version can use."""

    def __init__(self, cause: Cause, detail: str) -> None:
        super().__init__(detail)
        self.cause = cause


class Header(Struct):
    """All that every version's file must have in common."""

    version: Annotated[int, Meta(ge=1)]


class Save(Struct, frozen=True):
    family: Family
    version: int
    """The format that it was written in."""
    follows: int | None
    """The fingerprint of the spare that it was about to replace, in case a crash came first."""


def fingerprint(data: bytes) -> int:
    return crc32(data)


def encode(family: Family | Document, follows: int | None = None) -> bytes:
    header = {"version": VERSION, "follows": follows}
    return msgspec.json.encode(header | msgspec.to_builtins(family))


def decode(data: bytes) -> Family:
    return decode_save(data).family


def decode_save(data: bytes) -> Save:
    if len(data) > MAX_BYTES:
        raise RefusedError(Cause.TOO_LARGE, f"a save is at most {MAX_BYTES:,} bytes")
    try:
        text = data.decode(detect_encoding(data))  # Notepad may have added a BOM, or used UTF-16
        version = msgspec.json.decode(text, type=Header).version
        if version > VERSION:
            raise RefusedError(Cause.NEWER, f"its format is {version}; this game reads {VERSION}")
        document = msgspec.json.decode(text)
        del document["version"]
        follows = msgspec.convert(document.pop("follows", None), int | None)
        family = msgspec.convert(migrate(document, version), Family, str_keys=True)
        check(family)
    except (ValueError, RecursionError) as error:
        raise RefusedError(Cause.DAMAGED, str(error)) from error
    return Save(family, version, follows)
