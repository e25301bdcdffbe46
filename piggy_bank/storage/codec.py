"""A save as the bytes of a JSON file, and back."""

from json import detect_encoding
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from piggy_bank.storage.checks import check
from piggy_bank.storage.problem import Cause
from piggy_bank.storage.save import VERSION, Save

MAX_BYTES = 1_000_000


class RefusedError(Exception):
    """These bytes are not a save that this version can use."""

    def __init__(self, cause: Cause, detail: str) -> None:
        super().__init__(detail)
        self.cause = cause


class Header(Struct):
    """All that every version's file must have in common."""

    version: Annotated[int, Meta(ge=1)]


def encode(save: Save) -> bytes:
    return msgspec.json.encode(save)


def decode(data: bytes) -> Save:
    if len(data) > MAX_BYTES:
        raise RefusedError(Cause.TOO_LARGE, f"a save is at most {MAX_BYTES:,} bytes")
    try:
        text = data.decode(detect_encoding(data))  # Notepad may have added a BOM, or used UTF-16
        version = msgspec.json.decode(text, type=Header).version
        if version > VERSION:
            raise RefusedError(Cause.NEWER, f"its format is {version}; this game reads {VERSION}")
        save = msgspec.json.decode(text, type=Save)
        check(save)
    except (ValueError, RecursionError) as error:
        raise RefusedError(Cause.DAMAGED, str(error)) from error
    return save
