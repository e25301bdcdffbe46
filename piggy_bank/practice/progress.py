"""What a child has shown so far."""

from msgspec import Struct


class Progress(Struct):
    level: int | None = None
    """None until the first answer: their age decides."""
