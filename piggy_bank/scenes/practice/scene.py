"""A sitting: eight problems along a path, with a present at its end."""

from functools import partial

from pygame import FRect

from piggy_bank.family.people import Animal, Help, Lesson
from piggy_bank.family.prizes import Prize
from piggy_bank.family.seats import Character
from piggy_bank.practice.problems import Problem
from piggy_bank.practice.sitting import LENGTH, next_problem
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.pause import PAUSE_ART, PausableScreen
from piggy_bank.scenes.common.picker import PICKER_ART, Picker
from piggy_bank.scenes.common.question import Question
from piggy_bank.scenes.practice.activities import EXERCISES
from piggy_bank.scenes.practice.exercise import Props
from piggy_bank.speech import lines
from piggy_bank.stage.layout import box, middle
from piggy_bank.stage.motion import appear, fly, tween
from piggy_bank.stage.pictures import Backdrop, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, together, wait
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.creature import BY_THE_TABLE
from piggy_bank.widgets.characters.mascot import Mascot
from piggy_bank.widgets.characters.portrait import Mood, Portrait, likeness
from piggy_bank.widgets.controls.button import Tappable
from piggy_bank.widgets.controls.prompts import coax
from piggy_bank.widgets.effects import present
from piggy_bank.widgets.effects.bunting import FLAGS, Bunting
from piggy_bank.widgets.effects.sparkles import RAYS, confetti, sparkle
from piggy_bank.widgets.effects.star_path import StarPath
from piggy_bank.widgets.table import bank, cards
from piggy_bank.widgets.table.tally import Tally

CHILD_AT = 222, 146


class Practice(PausableScreen):
    name = "practice"
    backdrop = Backdrop("backdrops/picnic")
    creatures = BY_THE_TABLE
    ahead = (bank.BODY, *bank.FACES.values(), *present.BOXES, RAYS, FLAGS, *PICKER_ART, *PAUSE_ART)

    def __init__(self, context: Context, learner: Animal | None) -> None:
        """With no `learner` named, it asks who is there, unless there is only one child."""
        super().__init__(context)
        children = [child.animal for child in self.family.children]
        if learner is None and len(children) == 1:
            learner = children[0]
        self._must_ask = learner is None
        self._child = child = self.family.person(
            learner or self.family.learner or self.family.table.animals[0]
        )
        self._portrait = self.content.add(
            Portrait(self.cues, child.animal, CHILD_AT, 0.76, child.wearing)
        )
        self._who = Tappable(
            self.cues, "who", self._portrait, box(CHILD_AT, 170, 200), self._ask_who
        )
        self.targets.buttons.append(self._who)
        self._mascot = self.content.add(Mascot(self.cues, (1062, 214), 0.48))
        self._path = self.content.add(StarPath(self.cues, LENGTH, child.steps, child.animal))
        self._tally = self.content.add(Tally(self.cues))
        self._tally.sum_board.show_total(None)
        self._bunting = Bunting()

    def fit(self, visible: FRect) -> None:
        super().fit(visible)
        self._tally.sum_board.fit(visible)
        self._bunting.fit(visible)

    def script(self) -> Script:
        if self._must_ask:
            self._ask_who()
            yield from wait(0.1)
        self._mascot.greet()
        yield from wait(0.4)
        yield from self.cues.say(lines.LETS_PRACTISE)
        asked: list[Problem] = []
        prize = None
        while prize is None:
            problem = next_problem(self._child.progress, self._child.age, asked, self.context.rng)
            asked.append(problem)
            self.context.trace.write("activity", name=problem.activity, answer=problem.answer)
            exercise = EXERCISES[problem.activity](Props(self, self._child, self._tally), problem)
            misses = yield from exercise.put()
            prize = self._child.take_a_step()  # at once, so that leaving now cannot lose it
            self.context.keep()
            yield from exercise.conclude()
            self._portrait.cheer()
            self._mascot.portrait.cheer()
            praise = self.cues.say(lines.YOU_KEPT_GOING if misses else exercise.praise)
            yield from together(praise, self._path.step())
            yield from exercise.clear_away()
            self._portrait.feel(Mood.CONTENT)
            self._mascot.portrait.feel(Mood.CONTENT)
        yield from self._celebrate(prize)

    def _ask_who(self) -> None:
        age = self._child.age

        def chosen(who: Character) -> None:
            self.family.choose_learner(Animal(who))
            self.context.keep()
            if (who, self._child.age) != (self._child.animal, age):
                self.go.practice(self.family.learner)
            self._portrait.wear(self._child.wearing)

        self.open(Picker(self.context, self._child.animal, [*Animal], lines.WHO_PRACTISES, chosen))

    def _celebrate(self, prize: Prize) -> Script:
        self.targets.buttons.remove(self._who)
        self.cues.sound("win")
        confetti(self.cues)
        self._portrait.alpha = 0
        star = Portrait(self.cues, self._child.animal, CHILD_AT, 1.3, self._portrait.wearing)
        rays = self.content.add(Sprite(RAYS, middle(270), 0))
        self.content.add(star).scale = 0.58
        star.cheer()
        self._mascot.portrait.cheer()
        sparkle(self.cues, rays.at, 260, "star")
        yield from together(tween(self._tally, 0.3, alpha=0), fly(star, rays.at, 0.7, scale=1))
        self.content.add(self._bunting)
        yield from appear(rays, 0.5)
        yield from self.cues.say(lines.ALL_DONE)
        self._path.hand_over_gift()
        yield from present.give(self.cues, star, prize, (900, 440))
        yield from self._offer_to_add()
        self.add_save_notice()
        self.add_round_button("home", "home", middle(590, -94), 140, self.go.title)
        more = partial(self.go.practice, self._child.animal)
        again = self.add_round_button("go", "play", middle(590, 94), 140, more)
        yield from coax(self.cues, [again], [lines.PLAY_AGAIN], [lines.WHEN_READY])

    def _offer_to_add(self) -> Script:
        """Once, when a child who is counted for at the table is ready to give the totals."""
        child = self._child
        ready = child.is_counted_for and child.progress.ready_to_add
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
