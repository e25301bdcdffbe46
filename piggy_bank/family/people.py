"""Who plays: an animal and an age, with the help, progress and things that are theirs."""

from enum import IntEnum, StrEnum

from msgspec import Struct, field

from piggy_bank.family.belongings import Belongings
from piggy_bank.family.diary import Diary
from piggy_bank.family.things import Outfit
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
    TAKE_AWAY = "take_away"
    TOGETHER = "together"
    PIG_OUT = "pig_out"
    OINK_OINK = "oink_oink"
    I_CAN_ADD = "i_can_add"
    WHOLE_FARM = "whole_farm"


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
    belongings: Belongings = field(default_factory=Belongings)
    celebrated: set[str] = field(default_factory=set)
    """The skills whose flowers they have seen open."""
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
        """More than an age, their lessons, and the coins that an old save is given."""
        progress, own = self.progress, self.belongings
        earned = own.owns, own.may_shop, self.wins_in_a_row, progress.skills, progress.facts
        return any((*earned, self.chosen_help, progress.start_level, progress.focus))

    @property
    def wearing(self) -> Outfit:
        return self.belongings.wearing

    @property
    def help(self) -> Help:
        return self.chosen_help or HELP_BY_AGE[self.age]

    @property
    def is_counted_for(self) -> bool:
        return self.help in (Help.SHOW_ME, Help.COUNT_WITH_ME)

    def has_yet_to_meet(self, lesson: Lesson) -> bool:
        return self.is_child and lesson not in self.lessons
