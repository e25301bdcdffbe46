"""Each child's age, help and level, and the way to their three questions."""

from functools import partial

from piggy_bank.family.people import HELP_BY_AGE, Age, Animal, Help, Person
from piggy_bank.practice.levels import level_of, set_level
from piggy_bank.practice.skills import LEVELS
from piggy_bank.practice.wording import N_
from piggy_bank.scenes.grown_ups.page import KEY_HEIGHT, TINT, Page, body, heading, label
from piggy_bank.scenes.grown_ups.removal import Removal
from piggy_bank.scenes.grown_ups.report.going import Going
from piggy_bank.scenes.grown_ups.report.hard import Hard
from piggy_bank.scenes.grown_ups.report.next_step import NextStep
from piggy_bank.scenes.grown_ups.report.topic import LEFT, Topic
from piggy_bank.stage.layout import box, middle
from piggy_bank.stage.pictures import Panel, Picture, Svg, Text, stack
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.portrait import Mood, likeness

HELPS = {
    Help.SHOW_ME: (
        N_("Show me"),
        N_("Counts the coins aloud, and lights the cards that fit if your child hesitates."),
    ),
    Help.COUNT_WITH_ME: (
        N_("Count with me"),
        N_("Counts the coins aloud, and offers a second look at a card that will not fit."),
    ),
    Help.I_CAN_ADD: (
        N_("I can add"),
        N_("Asks your child for the total before the coins drop in."),
    ),
    Help.GROWN_UP: (N_("Grown-up"), N_("Only reads out the sum.")),
}

RAIL_X = 68
CHOICES_X, CHOICES_WIDTH = 132, 656
TOPICS_X, TOPIC_SIZE = 1030, (424, 150)


class ChildrenPage(Page):
    """Grown-ups are listed too, or a slip of the finger on an age would hide a child."""

    name, title, icon = "children", N_("Children"), stack((likeness(Animal.CHICK, 0.24), 0, -7))
    _animal: Animal | None = None
    _topic: Topic | None = None

    def lay_out(self) -> None:
        people = sorted(self.family.people.values(), key=lambda one: [*Animal].index(one.animal))
        if not people:
            self._add_welcome()
            return
        first = next((one for one in people if one.is_child), people[0])
        person = next((one for one in people if one.animal is self._animal), first)
        self._animal = person.animal
        self._add_faces(people)
        if self._topic:
            self._open(self._topic)
            return
        self._add_age(person)
        self._add_help(person)
        self._add_level(person)
        self._add_topics(person)
        remove = label(self.gettext("Remove…"), 170)
        ask = partial(self._ask_to_remove, person)
        self.add_key("remove", remove, (1145, 658), (190, KEY_HEIGHT), ask)

    def _add_welcome(self) -> None:
        for index, animal in enumerate((Animal.RABBIT, Animal.SHEEP, Animal.CAT)):
            size = 1 if index == 1 else 0.75
            self.put(likeness(animal, size, mood=Mood.HAPPY), (410 + index * 230, 370 - size * 70))
        self.put(Text(self.gettext("Nobody has played yet"), 40, palette.BLUE), middle(490))
        welcome = self.gettext(
            "Start a game or some practice, and let your child pick an animal. "
            "Their level and their sums will appear here."
        )
        self.put(Text(welcome, 25, palette.PLUM, width=900, lines=2), middle(562))

    def _add_faces(self, people: list[Person]) -> None:
        self.put(Panel(84, 8 + len(people) * 70, 22, TINT), (RAIL_X, 131 + len(people) * 35))
        for index, one in enumerate(people):
            face, at = likeness(one.animal, 0.22, one.wearing), (RAIL_X, 166 + index * 70)
            choose, chosen = partial(self._turn_to, one.animal), one.animal is self._animal
            self.add_key(f"child-{one.animal}", face, at, (72, 66), choose, chosen)

    def _add_age(self, person: Person) -> None:
        faces: dict[Age, Picture] = {age: label(str(age), size=32) for age in Age}
        faces[Age.SEVEN_UP] = label("7+", size=32)
        faces[Age.GROWN_UP] = Svg("icons/grown-up", 0.46)
        choose = partial(self._set_age, person)
        self.put(heading(self.gettext("Age"), 90), (CHOICES_X, 163))
        self.add_choices("age", faces, person.age, choose, (228, 166), CHOICES_WIDTH - 96)

    def _add_help(self, person: Person) -> None:
        self.put(heading(self.gettext("Help at the table"), CHOICES_WIDTH), (CHOICES_X, 228))
        usual = self.gettext(HELPS[HELP_BY_AGE[person.age]][0])
        by_age = self.gettext("At this age, that is “{help}”.").format(help=usual)
        rows: dict[Help | None, tuple[str, str]] = {None: (self.gettext("By age"), by_age)}
        for kind, (title, meaning) in HELPS.items():
            rows[kind] = self.gettext(title), self.gettext(meaning)
        for index, (choice, (title, meaning)) in enumerate(rows.items()):
            picture = _help_row(title, meaning, chosen=choice is person.chosen_help)
            rect = box((CHOICES_X + CHOICES_WIDTH / 2, 283 + index * 65), CHOICES_WIDTH, KEY_HEIGHT)
            choose = partial(self._set_help, person, choice)
            self.add_row(f"help-{choice or 'by_age'}", picture, rect, choose)

    def _add_level(self, person: Person) -> None:
        level = level_of(person.progress, person.age)
        title = self.gettext("Level {number}: {aim}").format(
            number=level, aim=self.gettext(LEVELS[level])
        )
        self.put(heading(title, CHOICES_WIDTH), (CHOICES_X, 604))
        faces = {number: label(str(number), size=32) for number in LEVELS}
        choose = partial(self._set_level, person)
        self.add_choices("level", faces, level, choose, (CHOICES_X, 658), CHOICES_WIDTH)

    def _add_topics(self, person: Person) -> None:
        width, height = TOPIC_SIZE
        for index, topic in enumerate(kind(self, person) for kind in (Going, Hard, NextStep)):
            picture = stack(
                Panel(width - 3, height - 3, 20, palette.SKY, palette.PLUM, 2.5),
                (heading(self.gettext(topic.question), width - 100), 18 - width / 2, -46),
                (Svg("icons/next", 0.36), width / 2 - 34, -46),
                (body(topic.in_brief(), width - 36, lines=3, size=20), 18 - width / 2, 20),
            )
            rect = box((TOPICS_X, 210 + index * (height + 10)), width, height)
            self.add_row(f"topic-{topic.name}", picture, rect, partial(self._go_into, topic))

    def _open(self, topic: Topic) -> None:
        back = partial(self._go_into, None)
        self.add_key("back", Svg("icons/back", 0.45), (LEFT + 45, 166), (90, KEY_HEIGHT), back)
        self.put(heading(self.gettext(topic.question), 540, 36), (LEFT + 112, 163))
        topic.lay_out()

    def _go_into(self, topic: Topic | None) -> None:
        self._topic = topic
        self.redraw()

    def _turn_to(self, animal: Animal) -> None:
        self._animal, self._topic = animal, None
        self.redraw()

    def _set_age(self, person: Person, age: Age) -> None:
        self.family.correct_age(person.animal, age)
        self._keep(person)

    def _set_help(self, person: Person, kind: Help | None) -> None:
        person.chosen_help = kind
        self._keep(person)

    def _set_level(self, person: Person, level: int) -> None:
        if level != level_of(person.progress, person.age):  # or a stray tap would set them back
            set_level(person.progress, level)
            self._keep(person)

    def _keep(self, person: Person) -> None:
        person.newcomer = False  # a grown-up has taken trouble over them
        self.keep()

    def _ask_to_remove(self, person: Person) -> None:
        self.screen.open(Removal(self.context, person, partial(self._remove, person.animal)))

    def _remove(self, animal: Animal) -> None:
        self.family.remove(animal)
        self.keep()


def _help_row(title: str, meaning: str, chosen: bool) -> Picture:
    fill, edge = (palette.PALE_GOLD, palette.PLUM) if chosen else (TINT, "none")
    return stack(
        Panel(CHOICES_WIDTH - 3, KEY_HEIGHT - 3, 16, fill, edge),
        (Panel(20, 20, 10, palette.PLUM if chosen else palette.WHITE, palette.PLUM, 3), -300, 0),
        (heading(title, 184, 23), -278, 0),
        (body(meaning, 396, lines=2, size=20), -80, -1),
    )
