"""Digit keys as taps: two within a second make one number."""

from collections.abc import Sequence

import pygame

from piggy_bank.stage.targets import Target

PATIENCE = 1.0
DIGITS = {
    getattr(pygame, f"K_{pad}{digit}"): str(digit) for pad in ("", "KP") for digit in range(10)
}


class Typing:
    def __init__(self) -> None:
        self._typed, self._left = "", 0.0

    def press(self, key: int, targets: Sequence[Target]) -> Target | None:
        """The target that is now meant, unless another digit might still change that."""
        numbers = [str(target.number) for target in targets if target.number is not None]
        self._typed, self._left = self._typed + DIGITS[key], PATIENCE
        longer = any(one != self._typed and one.startswith(self._typed) for one in numbers)
        return None if longer else self._take(targets)

    def advance(self, seconds: float, targets: Sequence[Target]) -> Target | None:
        self._left -= seconds
        return self._take(targets) if self._typed and self._left <= 0 else None

    def _take(self, targets: Sequence[Target]) -> Target | None:
        typed, self._typed = self._typed, ""
        return next((target for target in targets if str(target.number) == typed), None)
