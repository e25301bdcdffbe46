"""Who plays: an animal and an age, with the help, progress and prizes that are theirs."""

from enum import IntEnum, StrEnum

from msgspec import Struct, field

from piggy_bank.family.diary import Diary
from piggy_bank.family.prizes import Prize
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
    newcomer: bool = False
    """They have played nothing yet, so they may be only a slip of the finger."""
    chosen_help: Help | None = None
    """None leaves it to their age."""
    progress: Progress = field(default_factory=Progress)
    prizes: list[Prize] = field(default_factory=list)
    wearing: Prize | None = None
    lessons: set[Lesson] = field(default_factory=set)
    wins_in_a_row: int = 0
    rival: Pig | None = None
    """The pig that those wins were against."""
    seconds_played: Diary = field(default_factory=dict)

    @property
    def is_child(self) -> bool:
        return self.age is not Age.GROWN_UP

    @property
    def has_anything_to_lose(self) -> bool:
        """More than an age, and having been shown the ropes."""
        progress = self.progress
        earned = self.prizes, self.wins_in_a_row, progress.skills, progress.facts
        return any((*earned, self.chosen_help, progress.start_level, progress.focus))

    @property
    def help(self) -> Help:
        return self.chosen_help or HELP_BY_AGE[self.age]

    @property
    def is_counted_for(self) -> bool:
        return self.help in (Help.SHOW_ME, Help.COUNT_WITH_ME)

    def has_yet_to_meet(self, lesson: Lesson) -> bool:
        return self.is_child and lesson not in self.lessons

    def earn_prize(self) -> Prize:
        """Put on the next prize. With all of them won, each comes round again."""
        unearned = [prize for prize in Prize if prize not in self.prizes]
        if unearned:
            self.prizes.append(unearned[0])
            self.wearing = unearned[0]
        else:
            self.wearing = self.prize_after(self.wearing)
        self.wearing = self.wearing or self.prizes[0]
        return self.wearing

    def prize_after(self, prize: Prize | None) -> Prize | None:
        """The next prize owned, or none after the last."""
        wardrobe = [None, *self.prizes, None]
        return wardrobe[wardrobe.index(prize) + 1]
