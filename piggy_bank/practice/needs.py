"""How much each skill wants practising, and so which place to suggest."""

from piggy_bank.practice.levels import level_of
from piggy_bank.practice.mastery import TRIES_TO_JUDGE, comes_easily, is_going_well, is_hard
from piggy_bank.practice.places import Place
from piggy_bank.practice.progress import RECENT, Progress
from piggy_bank.practice.skill import Skill
from piggy_bank.practice.skills import SKILLS

SPOT_CHECK = 2
"""Tries at an earlier skill that the child may never have met."""
LONG_UNSEEN = 8
"""Visits."""
LOOK_BACK_EVERY = 5
"""One visit in this many is to a place that the child's level would otherwise pass by."""
URGENT = 5
"""The need of a skill that is new, or has been missed and is not yet understood."""


class Needs:
    def __init__(self, progress: Progress, age: int) -> None:
        self.progress, self.level = progress, level_of(progress, age)

    def of(self, skill: Skill) -> float:
        record = self.progress.record_of(skill.id)
        unseen = min(2, (self.progress.visits - record.seen) / LONG_UNSEEN)
        if record.mastered:
            return 0.3 + max(0, unseen)
        if self.is_in_doubt(skill):
            return URGENT * (2 if skill.level < self.level else 1)
        tries = len(record.recent)
        wanted = TRIES_TO_JUDGE if skill.level >= self.level else SPOT_CHECK
        if tries < (RECENT if skill.is_guessable else wanted):
            return URGENT
        if is_hard(record):
            return 3 if skill.level < self.level else URGENT
        return 1 + max(0, unseen) + 1.9 * (tries < TRIES_TO_JUDGE)

    def is_in_doubt(self, skill: Skill) -> bool:
        """It has been missed, and that may be a slip or a gap. A guess is often right of two."""
        record = self.progress.record_of(skill.id)
        trusted = comes_easily(record) and not skill.is_guessable
        return not (all(record.recent) or trusted or is_hard(record) or record.mastered)

    def is_easy(self, skill: Skill) -> bool:
        """An earlier skill is taken to be, until it is missed."""
        record = self.progress.record_of(skill.id)
        unmissed = all(record.recent) and skill.level < self.level
        return (is_going_well(record) or unmissed) and not skill.is_guessable

    def skills_at(self, place: Place) -> list[Skill]:
        """Up to the child's level; or, where there are none so easy, the easiest there."""
        there = [s for s in SKILLS.values() if place in s.by_place]
        highest = max(self.level, there[0].level)
        return [s for s in there if s.level <= highest or s.id == self.progress.focus]

    @property
    def suggested_place(self) -> Place:
        sitting = self.progress.sitting
        return sitting.place if sitting else max(Place, key=self._appeal)

    def _leads_on(self, skill: Skill) -> bool:
        return skill.level == self.level and not skill.is_guessable

    def _appeal(self, place: Place) -> float:
        progress, skills = self.progress, self.skills_at(place)
        if skills[0].level > self.level:
            return -100
        proving = [s for s in skills if any(k.place is place and k.proves for k in s.forms)]
        if any(skill.id == progress.focus for skill in proving):
            return 100 - progress.visited.get(place, 0) / (progress.visits + 1)
        new = sorted((self.of(skill) for skill in proving if self._leads_on(skill)), reverse=True)
        old = sorted(
            (self.of(skill) for skill in proving if not self._leads_on(skill)), reverse=True
        )
        away = min(LONG_UNSEEN, progress.visits - progress.visited.get(place, -LONG_UNSEEN))
        if any(self.is_in_doubt(skill) and not self._leads_on(skill) for skill in proving):
            return 50 + away
        if progress.visits % LOOK_BACK_EVERY == LOOK_BACK_EVERY - 1:
            return sum(old[:2]) + away - sum(new[:1]) * 2
        return sum(new[:1]) * 2 + sum(new[1:3]) * 0.7 + sum(old[:2]) * 0.3 + away * 0.4
