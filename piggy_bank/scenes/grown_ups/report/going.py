"""How is it going? Every skill, the sums one by one, and the time played."""

from datetime import date

from piggy_bank.family.diary import DAYS_SHOWN, minutes_by_day
from piggy_bank.practice import mastery
from piggy_bank.practice.mastery import Mastery
from piggy_bank.practice.skills import LEVELS, SKILLS
from piggy_bank.practice.wording import N_
from piggy_bank.scenes.grown_ups.page import body, heading, label
from piggy_bank.scenes.grown_ups.report.fact_grid import fact_grid
from piggy_bank.scenes.grown_ups.report.topic import LEFT, MARKS, MEANINGS, WIDTH, Topic
from piggy_bank.stage.pictures import Panel
from piggy_bank.widgets import palette

COLUMN, LINE, TOP = 372, 39, 232
CHART_AT, CHART_HEIGHT, BAR_PITCH = (LEFT + 2 * COLUMN, 640), 62, 12.4


class Going(Topic):
    name, question = "going", N_("How is it going?")
    _view = "skills"

    def in_brief(self) -> str:
        states = [mastery.of_skill(self.progress, skill) for skill in SKILLS.values()]
        brief = self.gettext("Skills mastered: {mastered} of {all}. Learning: {learning}.").format(
            mastered=states.count(Mastery.MASTERED),
            all=len(states),
            learning=states.count(Mastery.LEARNING),
        )
        return f"{brief} {self._time_played}"

    def lay_out(self) -> None:
        views = {
            "skills": label(self.gettext("Skills"), 170),
            "sums": label(self.gettext("Sums"), 170),
        }
        self.page.add_choices(
            "view", views, self._view, self._turn_to, (LEFT + WIDTH - 400, 166), 400
        )
        if self._view == "skills":
            self._add_skills()
            self._add_minutes()
        else:
            self._add_grids()
        for (state, meaning), x in zip(MEANINGS.items(), (10, 200, 390), strict=True):
            self.put(MARKS[state], (LEFT + x, 676))
            self.put(body(self.gettext(meaning), 160), (LEFT + x + 18, 676))

    @property
    def _minutes(self) -> list[float]:
        return minutes_by_day(self.person.seconds_played, date.today().toordinal())

    @property
    def _time_played(self) -> str:
        played = self.gettext("Minutes played in the last four weeks: {minutes}.")
        return played.format(minutes=round(sum(self._minutes)))

    def _turn_to(self, view: str) -> None:
        self._view = view
        self.page.redraw()

    def _add_skills(self) -> None:
        """Two levels to a column."""
        for level, aim in LEVELS.items():
            x = LEFT + (level - 1) // 2 * COLUMN
            above = [s for s in SKILLS.values() if s.level == level - 1 and level % 2 == 0]
            y = TOP + (len(above) + bool(above)) * LINE
            self.put(heading(f"{level}. {self.gettext(aim)}", COLUMN - 20, 24), (x, y))
            for skill in (skill for skill in SKILLS.values() if skill.level == level):
                y += LINE
                self.put(MARKS[mastery.of_skill(self.progress, skill)], (x + 10, y))
                self.put(body(self.gettext(skill.name), COLUMN - 50, size=22), (x + 30, y))

    def _add_minutes(self) -> None:
        """A bar for each day, with today's on the right."""
        (left, floor), minutes = CHART_AT, self._minutes
        self.put(body(self._time_played, COLUMN - 20, lines=2), (left, floor - CHART_HEIGHT - 44))
        tallest = max(*minutes, 10)
        for day, played in enumerate(minutes):
            height = 4 + round(played / tallest * CHART_HEIGHT)
            bar = Panel(9, height, 2, palette.BLUE if played else palette.CREAM_LIP)
            self.put(bar, (left + 6 + day * BAR_PITCH, floor - height / 2))
        self.put(body(self.gettext("4 weeks ago"), 200, size=18), (left, floor + 20))
        self.put(
            label(self.gettext("Today"), 70, 18), (left + DAYS_SHOWN * BAR_PITCH - 24, floor + 20)
        )

    def _add_grids(self) -> None:
        for taking, title in enumerate((N_("Adding"), N_("Taking away"))):
            x = LEFT + taking * (WIDTH - 490)
            self.put(heading(self.gettext(title), 480, 24), (x, TOP))
            self.put(fact_grid(self.progress, bool(taking)), (x, TOP + 24))
        how = self.gettext("A sum is mastered when it is right first time, three times running.")
        self.put(body(how, 490, lines=2, size=19), (LEFT + WIDTH - 490, 668))
