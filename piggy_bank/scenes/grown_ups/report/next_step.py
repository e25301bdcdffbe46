"""What can we do? A game away from the screen, and the choice of a skill to work on."""

from functools import partial

from piggy_bank.practice import mastery, report
from piggy_bank.practice.skill import Skill
from piggy_bank.practice.skills import LEVELS, SKILLS
from piggy_bank.practice.wording import N_
from piggy_bank.scenes.grown_ups.page import body, heading, label
from piggy_bank.scenes.grown_ups.report.topic import LEFT, MEANINGS, WIDTH, Topic
from piggy_bank.stage.pictures import Panel, Svg, Text
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.portrait import Mood, likeness

MIDDLE = LEFT + WIDTH / 2


class NextStep(Topic):
    name, question = "next", N_("What can we do?")
    _browsed: Skill | None = None

    def in_brief(self) -> str:
        return self.gettext(self._skill.home_game)

    def lay_out(self) -> None:
        skill, state = self._skill, mastery.of_skill(self.progress, self._skill)
        self.put(Text(self.gettext(skill.name), 42, palette.BLUE, width=820), (MIDDLE, 262))
        level = self.gettext("Level {number}: {aim}")
        level = level.format(number=skill.level, aim=self.gettext(LEVELS[skill.level]))
        self.put(label(f"{level}  ·  {self.gettext(MEANINGS[state])}", 820), (MIDDLE, 314))
        for name, icon, step in (("earlier", "back", -1), ("later", "next", 1)):
            at, turn = (MIDDLE + step * 490, 284), partial(self._browse, step)
            self.page.add_key(f"skill-{name}", Svg(f"icons/{icon}", 0.55), at, (100, 84), turn)
        self.put(Panel(WIDTH, 200, 24, palette.SKY), (MIDDLE, 460))
        self.put(
            likeness(self.person.animal, 0.6, self.person.wearing, Mood.HAPPY), (LEFT + 100, 460)
        )
        self.put(heading(self.gettext("A minute away from the screen"), 860), (LEFT + 200, 398))
        self.put(body(self.gettext(skill.home_game), 860, lines=3, size=28), (LEFT + 200, 482))
        chosen = self.progress.focus == skill.id
        words = self.gettext("Chosen for next") if chosen else self.gettext("Work on this next")
        self.page.add_key(
            "focus", label(words, 320, 27), (LEFT + 180, 632), (360, 80), self._choose, chosen
        )
        how = N_("Practice will keep coming back to it, until it is mastered or you tap again.")
        self.put(body(self.gettext(how), 700, lines=2, size=23), (LEFT + 390, 630))

    @property
    def _skill(self) -> Skill:
        return self._browsed or report.skill_to_work_on(self.progress, self.person.age)

    def _browse(self, step: int) -> None:
        skills = [*SKILLS.values()]
        self._browsed = skills[(skills.index(self._skill) + step) % len(skills)]
        self.page.redraw()

    def _choose(self) -> None:
        self._browsed = skill = self._skill
        self.progress.focus = None if self.progress.focus == skill.id else skill.id
        self.person.newcomer = False
        self.page.keep()
