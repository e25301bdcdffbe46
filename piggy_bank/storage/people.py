"""Who plays: an animal and an age, with the help, progress and prizes that are theirs."""

from enum import IntEnum, StrEnum

from msgspec import Struct, field

from piggy_bank.pigs.characters import Pig
from piggy_bank.practice.progress import Progress


class Animal(StrEnum):
    SHEEP = "sheep"
    COW = "cow"
    RABBIT = "rabbit"
    CAT = "cat"
    DOG = "dog"
    HORSE = "horse"
    MOUSE = "mouse"
    CHICK = "chick"


class Age(IntEnum):
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN_UP = 7
    GROWN_UP = 18


class Help(StrEnum):
    SHOW_ME = "show_me"
    COUNT_WITH_ME = "count_with_me"
    I_CAN_ADD = "i_can_add"
    GROWN_UP = "grown_up"


class Prize(StrEnum):
    """In the order that they are earned."""

    PARTY_HAT = "party-hat"
    STRAW_HAT = "straw-hat"
    STAR_GLASSES = "star-glasses"
    PIRATE_HAT = "pirate-hat"
    FLOWER_CROWN = "flower-crown"
    BOW_TIE = "bow-tie"
    WIZARD_HAT = "wizard-hat"
    FIRE_HELMET = "fire-helmet"
    SCARF = "scarf"
    CHEF_HAT = "chef-hat"
    PROPELLER_CAP = "propeller-cap"
    COWBOY_HAT = "cowboy-hat"
    MEDAL = "medal"
    BOBBLE_HAT = "bobble-hat"
    TOP_HAT = "top-hat"
    CROWN = "crown"


class Lesson(StrEnum):
    """Things that are explained or offered to a child only once."""

    GUIDED_ROUND = "guided_round"
    PIG_OUT = "pig_out"
    OINK_OINK = "oink_oink"
    I_CAN_ADD = "i_can_add"


HELP_BY_AGE = {
    Age.FOUR: Help.SHOW_ME,
    Age.FIVE: Help.COUNT_WITH_ME,
    Age.SIX: Help.I_CAN_ADD,
    Age.SEVEN_UP: Help.I_CAN_ADD,
    Age.GROWN_UP: Help.GROWN_UP,
}


class Person(Struct, forbid_unknown_fields=True):
    animal: Animal
    age: Age = Age.FIVE
    chosen_help: Help | None = None
    """None leaves it to their age."""
    progress: Progress = field(default_factory=Progress)
    prizes: list[Prize] = field(default_factory=list)
    wearing: Prize | None = None
    lessons: set[Lesson] = field(default_factory=set)
    wins_in_a_row: int = 0
    rival: Pig | None = None
    """The pig that those wins were against."""

    @property
    def is_child(self) -> bool:
        return self.age is not Age.GROWN_UP

    @property
    def help(self) -> Help:
        return self.chosen_help or HELP_BY_AGE[self.age]

    def earn_prize(self) -> Prize:
        """Put on the next prize. With all of them won, each comes round again."""
        unearned = [prize for prize in Prize if prize not in self.prizes]
        if unearned:
            self.prizes.append(unearned[0])
            self.wearing = unearned[0]
        else:
            self.wear_next()
        self.wearing = self.wearing or self.prizes[0]
        return self.wearing

    def wear_next(self) -> None:
        """Change into the next prize owned, or none after the last."""
        wardrobe = [None, *self.prizes, None]
        self.wearing = wardrobe[wardrobe.index(self.wearing) + 1]
