"""What a grown-up is told: what is hard, and what to work on."""

from piggy_bank.practice.mastery import is_hard
from piggy_bank.practice.mistakes import right_answer
from piggy_bank.practice.needs import Needs
from piggy_bank.practice.progress import Answer, Progress
from piggy_bank.practice.skill import Skill
from piggy_bank.practice.skills import SKILLS


def hard_skills(progress: Progress) -> list[Skill]:
    """The earliest first, since later skills rest on it."""
    return [skill for skill in SKILLS.values() if is_hard(progress.record_of(skill.id))]


def recent_misses(progress: Progress) -> list[Answer]:
    """The latest first. A sum that has since been right is left out."""
    latest = {(one.fact, one.missing_part): one for one in progress.answers}
    still = (one for one in reversed(progress.answers) if latest[one.fact, one.missing_part] is one)
    return [answer for answer in still if answer.given != right_answer(answer)]


def skill_to_work_on(progress: Progress, age: int) -> Skill:
    """The grown-up's choice, else what is hard, else what their level most needs."""
    if progress.focus in SKILLS:
        return SKILLS[progress.focus]
    needs = Needs(progress, age)
    own = [skill for skill in SKILLS.values() if skill.level == needs.level]
    return next(iter(hard_skills(progress)), None) or max(own, key=needs.of)
