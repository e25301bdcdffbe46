"""What is hard? A pattern in the wrong answers, the skills that lag, and recent misses."""

from piggy_bank.practice import report
from piggy_bank.practice.mistakes import Mistake, habit_of, right_answer
from piggy_bank.practice.progress import Answer
from piggy_bank.practice.wording import N_
from piggy_bank.rules.sums import Sum
from piggy_bank.scenes.grown_ups.page import body, heading
from piggy_bank.scenes.grown_ups.report.topic import LEFT, WIDTH, Topic
from piggy_bank.stage.pictures import Panel
from piggy_bank.widgets import palette

HABITS = {
    Mistake.COUNTS_THE_START: N_("Counts the starting number: says {question} is {given}."),
    Mistake.GIVES_THE_NEXT: N_("Gives the next number: says {question} is {given}."),
    Mistake.REPEATS_A_PART: N_("Repeats one of the parts: says {question} is {given}."),
    Mistake.ADDS_INSTEAD: N_("Adds when a part is missing: answers {question} with {given}."),
}
HALF, LINE, MOST_LINES = WIDTH / 2, 42, 7


def as_asked(answer: Answer) -> str:
    sum_ = Sum.read(answer.fact)
    if answer.missing_part:
        return f"{sum_.before} + ? = {sum_.after}"
    return f"{sum_.before} {'−' if sum_.takes_away else '+'} {sum_.size}"


class Hard(Topic):
    name, question = "hard", N_("What is hard?")

    def in_brief(self) -> str:
        hard = [f"{self.gettext(skill.name)}." for skill in report.hard_skills(self.progress)[:2]]
        habit = self._habit
        return " ".join([habit, *hard[:1]] if habit else hard) or self.gettext(
            "Nothing stands out."
        )

    def lay_out(self) -> None:
        pattern = self._habit or self.gettext("No pattern stands out in the wrong answers.")
        self.put(Panel(WIDTH, 84, 20, palette.SKY), (LEFT + HALF, 266))
        self.put(body(pattern, WIDTH - 48, size=27), (LEFT + 24, 266))
        skills = [self.gettext(skill.name) for skill in report.hard_skills(self.progress)]
        self._add_list(N_("Missed at least half the time"), skills, LEFT)
        miss = self.gettext("{question}: answered {given}, not {right}")
        misses = [
            miss.format(question=as_asked(one), given=one.given, right=right_answer(one))
            for one in report.recent_misses(self.progress)
        ]
        self._add_list(N_("Recent misses"), misses, LEFT + HALF)

    @property
    def _habit(self) -> str:
        if habit := habit_of(self.progress):
            sentence = self.gettext(HABITS[habit.mistake])
            return sentence.format(question=as_asked(habit.example), given=habit.example.given)
        return ""

    def _add_list(self, title: str, items: list[str], x: float) -> None:
        self.put(heading(self.gettext(title), HALF - 30), (x, 356))
        for line, item in enumerate(items[:MOST_LINES] or [self.gettext("Nothing at the moment.")]):
            self.put(body(item, HALF - 30, size=24), (x, 402 + line * LINE))
