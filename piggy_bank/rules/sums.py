"""The one value for "7 and 3 more make 10". Everything else only shows it or says it."""

from msgspec import Struct


class Sum(Struct, frozen=True, order=True):
    before: int
    change: int
    """Below zero, it takes away."""

    @staticmethod
    def between(before: int, after: int) -> "Sum":
        return Sum(before, after - before)

    @staticmethod
    def read(text: str) -> "Sum":
        """From "7+3" or "7-3", as `str` writes it."""
        sign = max(text.rfind("+"), text.rfind("-"))
        return Sum(int(text[:sign]), int(text[sign:]))

    @property
    def after(self) -> int:
        return self.before + self.change

    @property
    def takes_away(self) -> bool:
        return self.change < 0

    @property
    def size(self) -> int:
        """How much is added or taken."""
        return abs(self.change)

    def counted(self, unit: int = 1) -> range:
        """The numbers said as each coin moves: 7 and 3 more gives 8, 9, 10."""
        step = -unit if self.takes_away else unit
        return range(self.before + step, self.after + step, step)

    def __str__(self) -> str:
        return f"{self.before}{self.change:+}"
