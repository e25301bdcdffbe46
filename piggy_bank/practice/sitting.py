"""A sitting: eight problems at one place, and which comes next."""

from collections import Counter
from collections.abc import Callable
from random import Random

from piggy_bank.practice.mastery import TRIES_TO_JUDGE
from piggy_bank.practice.mistakes import right_answer
from piggy_bank.practice.needs import URGENT, Needs
from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Problem
from piggy_bank.practice.progress import SITTING_LENGTH, Progress, Sitting
from piggy_bank.practice.skill import Skill
from piggy_bank.practice.skills import SKILLS

BORROWED_AT = 2, 5, 7
"""Where a place that has nothing new for a child borrows something that is."""

Pool = dict[Skill, list[Problem]]


def begin(progress: Progress, place: Place) -> Sitting:
    """A sitting that was left carries on, at whichever place the child now goes to."""
    if not progress.sitting:
        progress.visits += 1
        progress.sitting = Sitting(place)
    elif progress.sitting.place is not place:
        progress.sitting.place, progress.sitting.open_skill = place, None
    progress.visited[place] = progress.visits
    return progress.sitting


def open_problem(progress: Progress, sitting: Sitting, age: int, rng: Random) -> Problem:
    """The one that was left open, else a new one."""
    skill = SKILLS.get(sitting.open_skill or "")
    for problem in skill.problems if skill else ():
        if problem.question in sitting.asked[-1:]:
            return problem
    problem = _choose(Needs(progress, age), sitting, rng)
    sitting.asked = [*sitting.asked, problem.question][-SITTING_LENGTH:]
    sitting.open_skill, sitting.tried = problem.skill, False
    return problem


def finish_problem(progress: Progress, sitting: Sitting) -> bool:
    """Whether that was the last."""
    if sitting.done + 1 < SITTING_LENGTH:
        sitting.done, sitting.open_skill = sitting.done + 1, None
        return False
    progress.sitting, progress.asked_last_time = None, sitting.asked
    return True


def _choose(needs: Needs, sitting: Sitting, rng: Random) -> Problem:
    progress, place = needs.progress, sitting.place
    reached = [skill for skill in SKILLS.values() if skill.level <= needs.level]
    own = _unasked(progress, sitting, {s: s.by_place[place] for s in needs.skills_at(place)})
    lent = _unasked(progress, sitting, {skill: skill.lent for skill in reached})
    if progress.rest:
        easy = _only(own, needs.is_easy) or _only(lent, needs.is_easy)
        easy = _only(easy, lambda skill: skill.level >= needs.level) or easy
        pool = easy or _easiest(_only(own, lambda skill: not skill.is_guessable) or lent or own)
    else:
        focus = _only(own, lambda skill: skill.id == progress.focus and sitting.done % 3 != 2)
        telling = _only(own, lambda skill: any(problem.proves for problem in own[skill]))
        earlier = _only(own, lambda skill: skill.level < needs.level)
        urgent = _only(earlier, lambda skill: needs.of(skill) >= URGENT and skill in telling)
        # The first problem looks back. So does the fifth, if an earlier skill is untried or shaky.
        review = {0: urgent or earlier, SITTING_LENGTH // 2: urgent}.get(sitting.done)
        new = _only(telling, lambda skill: skill.level >= needs.level)
        wanted = _only(lent, lambda skill: skill.level == needs.level)
        most = max(map(needs.of, new), default=0)
        better = _only(wanted, lambda skill: not new or needs.of(skill) >= URGENT > most)
        borrowed = better if sitting.done in BORROWED_AT else {}
        pool = focus or review or borrowed or new or urgent or _hardest(own or lent)
    [skill] = rng.choices([*pool], [needs.of(skill) ** 3 for skill in pool])
    return _pick(progress, sitting, pool[skill], rng)


def _unasked(progress: Progress, sitting: Sitting, pool: Pool) -> Pool:
    asked = {*sitting.asked, *(() if sitting.asked else progress.asked_last_time)}
    names = {p.question: p.name for problems in pool.values() for p in problems}
    times = Counter(names.get(question) for question in sitting.asked)
    left = {
        skill: [p for p in problems if p.question not in asked and times.get(p.name, 0) < p.most]
        for skill, problems in pool.items()
    }
    return {skill: problems for skill, problems in left.items() if problems}


def _only(pool: Pool, wanted: Callable[[Skill], bool]) -> Pool:
    return {skill: problems for skill, problems in pool.items() if wanted(skill)}


def _easiest(pool: Pool) -> Pool:
    return _only(pool, lambda skill: skill.level == min(one.level for one in pool))


def _hardest(pool: Pool) -> Pool:
    return _only(pool, lambda skill: skill.level == max(one.level for one in pool))


def _pick(progress: Progress, sitting: Sitting, problems: list[Problem], rng: Random) -> Problem:
    """Every activity is as likely as another, and so is every answer within it."""
    record = progress.record_of(problems[0].skill)
    proved, judged = record.proved, len(record.recent) >= TRIES_TO_JUDGE
    sums_asked = {question.split()[1] for question in sitting.asked if " " in question}
    alike = Counter((type(problem), problem.answer) for problem in problems)
    lately = Counter(map(right_answer, progress.answers[-12:]))
    answers = Counter(kind for kind, _ in alike)

    def weight(problem: Problem) -> float:
        kind, fact = type(problem), str(problem.sum)
        evenly = 1 / alike[kind, problem.answer] / answers[kind]
        # A yes or no says little of a skill, so it comes mostly once the skill has been judged.
        evenly *= (6 if judged else 0.5) if problem.two_way else 0.6 ** (lately[problem.answer] - 1)
        again = any(question.startswith(f"{kind.__name__} ") for question in sitting.asked[-1:])
        return evenly * (0.2 if fact in proved else 1) * 0.1 ** (again + (fact in sums_asked))

    return rng.choices(problems, [*map(weight, problems)])[0]
