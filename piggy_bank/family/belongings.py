"""A child's coins and things."""

from msgspec import Struct, field

from piggy_bank.family.things import THINGS, Outfit, with_on
from piggy_bank.practice.progress import Count

FOR_A_PROBLEM, FOR_A_GAME = 1, 8


class Belongings(Struct, forbid_unknown_fields=True):
    earned: Count = 0
    owns: dict[str, Count] = field(default_factory=dict)
    """What was paid for each thing, in the order that they came."""
    wearing: Outfit = ()
    may_shop: bool = False
    """A sitting or a game has been finished since the last thing was bought."""
    shelf: dict[str, Count] = field(default_factory=dict)
    """What the stall has offered them, and at what price."""

    @property
    def savings(self) -> int:
        """It is worked out and never stored, so no crash can leave the books unbalanced."""
        return self.earned - sum(self.owns.values())

    @property
    def has_everything(self) -> bool:
        return len(self.owns) == len(THINGS)

    def earn(self, coins: int, may_shop: bool) -> None:
        self.earned += coins
        self.may_shop |= may_shop

    def buy(self, thing: str) -> None:
        """From the shelf. Clothes are put on at once."""
        assert self.shelf[thing] <= self.savings, "only what can be afforded is offered"
        self.owns[thing], self.may_shop = self.shelf[thing], False
        if THINGS[thing].slot:
            self.wearing = with_on(self.wearing, thing)

    def put_on_or_take_off(self, thing: str) -> None:
        without = tuple(one for one in self.wearing if one != thing)
        self.wearing = without if thing in self.wearing else with_on(self.wearing, thing)
