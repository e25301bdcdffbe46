"""A sitting: eight problems at one place, each of which earns a coin."""

from functools import partial
from typing import Any

from pygame import FRect

from piggy_bank.family.belongings import FOR_A_PROBLEM
from piggy_bank.family.people import Animal, Help, Lesson
from piggy_bank.practice import sitting as sittings
from piggy_bank.practice.levels import is_ready_to_add
from piggy_bank.practice.places import Place
from piggy_bank.practice.problem import Problem
from piggy_bank.practice.progress import SURE
from piggy_bank.practice.skills import SKILLS
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.pause import PAUSE_ART, PausableScreen
from piggy_bank.scenes.common.people.learner import learner_picker
from piggy_bank.scenes.common.question import Question
from piggy_bank.scenes.common.screen import Screen
from piggy_bank.scenes.common.teaching.activity import Activity
from piggy_bank.scenes.common.teaching.asking import Asking
from piggy_bank.scenes.practice.activities import activity_for
from piggy_bank.scenes.practice.scenery import SCENERY
from piggy_bank.scenes.practice.setting import CHILD_AT, Setting
from piggy_bank.speech import lines, teaching
from piggy_bank.stage.layout import box, middle
from piggy_bank.stage.motion import appear, fly, tween
from piggy_bank.stage.pictures import Backdrop, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, Task, together, wait
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.figure import Figure
from piggy_bank.widgets.characters.portrait import Mood, likeness
from piggy_bank.widgets.controls.button import Tappable
from piggy_bank.widgets.counting.slate import EASEL
from piggy_bank.widgets.effects.bunting import FLAGS, Bunting
from piggy_bank.widgets.effects.sparkles import RAYS, confetti
from piggy_bank.widgets.table import cards
from piggy_bank.widgets.table.sum_board import SumBoard

HINT_AT, COIN_FROM = (1116, 58), middle(250)


class Practice(PausableScreen):
    name = "practice"
    caption_y = 176.0
    ahead = (EASEL, RAYS, FLAGS, *PAUSE_ART)

    def __init__(self, context: Context, learner: Animal, place: Place) -> None:
        self._child = child = context.family.people[learner]
        self._sitting = sittings.begin(child.progress, place)
        self.backdrop, self.creatures = (
            Backdrop(f"places/{place}/backdrop"),
            SCENERY[place].creatures,
        )
        super().__init__(context)
        self.players = [child]
        self._setting = self.content.add(Setting(self.cues, place, child, self._sitting.done))
        self._who = Tappable(
            self.cues, "who", self._setting.child, box(CHILD_AT, 150, 160), self._ask_who
        )
        self.targets.buttons.append(self._who)
        self._sum_board = self.content.add(SumBoard(self.cues))
        self._bunting = Bunting()

    def fit(self, visible: FRect) -> None:
        super().fit(visible)
        self._sum_board.fit(visible)
        self._bunting.fit(visible)

    def script(self) -> Script:
        child, sitting = self._child, self._sitting
        self.context.trace.write("sitting", who=child.animal, place=sitting.place)
        self.cues.sound(f"place-{sitting.place}")
        self._setting.cheer()
        yield from wait(0.4)
        yield from self.cues.say(teaching.WELCOME_TO[sitting.place])
        last = False
        while not last:
            problem = sittings.open_problem(child.progress, sitting, child.age, self.context.rng)
            self.context.keep()
            if problem.name not in child.progress.shown:
                yield from self._demonstrate(problem)
            last = yield from self._put(problem)
        yield from self._celebrate()

    def _stage(self, problem: Problem, sure: bool = False) -> Activity[Any]:
        activity = activity_for(problem)(self, self._sum_board, problem, sure)
        self._setting.make_room(activity.fills_the_stage, problem.place is not self._sitting.place)
        activity.company = [self._setting.wings]
        self._setting.child.feel(Mood.LOOKING_RIGHT)
        return activity

    def _demonstrate(self, problem: Problem) -> Script:
        """With other numbers, so that there is nothing to copy."""
        activity = self._stage(problem.demonstration())
        activity.taps.demonstrating = True
        yield from self.cues.say(teaching.WATCH_ME)
        yield from activity.set_out()
        yield from self.cues.say(*activity.words.question)
        activity.open_answers()
        yield from activity.attempt()
        activity.close_answers()
        yield from activity.conclude()
        self._child.progress.shown.add(problem.name)
        self._sum_board.clear_sum()
        yield from together(activity.clear_away(), self.cues.say(teaching.NOW_YOU))

    def _put(self, problem: Problem) -> Task[bool]:
        """Whether this was the last problem."""
        child, sitting = self._child, self._sitting
        self.context.trace.write(
            "activity",
            name=problem.name,
            answer=problem.answer,
            skill=problem.skill,
            question=problem.question,
        )
        sure = (
            SKILLS[problem.skill].level > 1
            and child.progress.facts.get(str(problem.sum), 0) >= SURE
        )
        activity = self._stage(problem, sure)
        yield from activity.set_out()
        note_try = partial(setattr, sitting, "tried", True)
        misses = yield from Asking(activity, child, HINT_AT, sitting.tried, note_try).until_right()
        # At once, so that leaving now cannot lose it.
        last = sittings.finish_problem(child.progress, sitting)
        child.belongings.earn(FOR_A_PROBLEM, may_shop=last)
        self.context.keep()
        yield from activity.conclude()
        self._setting.cheer()
        praise = self.cues.say(teaching.YOU_KEPT_GOING if misses else activity.words.praise)
        yield from together(praise, self._setting.path.step(COIN_FROM))
        yield from activity.clear_away()
        return last

    def _ask_who(self) -> None:
        self.open(learner_picker(self.context))

    def _celebrate(self) -> Script:
        setting = self._setting
        self.targets.buttons.remove(self._who)
        self.move_captions(Screen.caption_y)  # clear of the child's face
        self.cues.sound("win")
        confetti(self.cues)
        setting.make_room(host_leaves=False, borrowed=True)
        setting.leave_the_perch()
        rays = self.content.add(Sprite(RAYS, middle(290), 0))
        star = self.content.add(
            Figure(self.cues, self._child.animal, CHILD_AT, 0.95, setting.child.wearing)
        )
        star.scale = 0.6
        hop_down = fly(star, middle(420), 0.7, 120 * self.cues.lively, scale=1)
        yield from together(tween(self._sum_board, 0.3, alpha=0), hop_down)
        setting.path.alpha = 0
        self.content.add(self._bunting)
        star.cheer()
        yield from together(appear(rays, 0.5), self.cues.say(lines.ALL_DONE))
        yield from wait(0.8)
        yield from self._offer_to_add()
        who = self._child.animal
        if self._child.belongings.has_everything:
            self.go.farm(who)
        else:
            self.go.stall(who, then=partial(self.go.farm, who))

    def _offer_to_add(self) -> Script:
        """Once, when a child who is counted for at the table is ready to give the totals."""
        child = self._child
        ready = child.is_counted_for and is_ready_to_add(child.progress)
        if ready and child.has_yet_to_meet(Lesson.I_CAN_ADD):

            def accept() -> None:
                child.chosen_help = Help.I_CAN_ADD
                self.context.keep()

            child.lessons.add(Lesson.I_CAN_ADD)
            self.context.keep()
            picture = stack(
                (cards.face(4, 1), -270, 20),
                (cards.face(3, 1), -125, 20),
                (likeness(child.animal, 0.9, child.wearing, Mood.HAPPY), 80, 10),
                (Svg("effects/speech"), 258, -60),
                (Text("7", 110, palette.PLUM), 264, -72),
            )
            self.open(Question(self.context, picture, lines.READY_TO_ADD, accept))
            yield from wait(0.1)
