"""The title: a big Play, a lively pig, a spoken welcome."""

from collections.abc import Callable
from functools import partial

from piggy_bank.family.people import Animal
from piggy_bank.family.seats import Match
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.people.age import AgeQuestion
from piggy_bank.scenes.common.people.learner import learner_picker, practise_as
from piggy_bank.scenes.common.question import Question
from piggy_bank.scenes.common.screen import MEADOW_AT_DUSK, Screen
from piggy_bank.speech import lines
from piggy_bank.stage.layout import box, row
from piggy_bank.stage.pictures import Picture, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.creature import Haunt
from piggy_bank.widgets.characters.figure import Figure
from piggy_bank.widgets.characters.portrait import HOST, likeness
from piggy_bank.widgets.controls.prompts import coax
from piggy_bank.widgets.farm.dusk import SLEEPY_SUN

PLAY_AT, PLAY_SIDE = (660, 490), 250


class Title(Screen):
    name = "title"
    caption_y = 660
    creatures: tuple[Haunt, ...] = (
        Haunt("farm/sun", "twinkle", (1090, 96), 1.25),
        Haunt("farm/bird", "bird", (1010, 372), 0.65),
        Haunt("farm/hen", "hen", (96, 590), 1.05),
        Haunt("farm/frog", "frog", (1196, 650), 0.8),
    )

    def __init__(self, context: Context) -> None:
        self._dusk = context.dusk and context.daylight.said_goodbye
        if self._dusk:
            self.backdrop, self.creatures = MEADOW_AT_DUSK, self.creatures[1:]
        super().__init__(context)
        if self._dusk:
            self.content.add(Sprite(SLEEPY_SUN, (1130, 300)))
        name = Text(
            context.gettext("Piggy Bank"), 138, palette.PINK, width=740, outline=palette.PLUM
        )
        self.content.add(Sprite(name, (620, 124)))
        self._mascot = self.content.add(Figure(self.cues, HOST, (330, 530), 0.92))
        self._mascot.pose("waving")
        self.family.forget_newcomers(but_for=self.family.table.seats if self.family.table else ())
        context.trace_family()
        match = self.family.match
        if match:
            self.content.add(Sprite(self._players(match), (PLAY_AT[0], 300)))
            self.add_round_button("new-game", "new-game", (1120, 510), 130, self._ask_to_replace)
        play = self.go.table if match else self._set_up
        self._play = self.add_round_button("go", "play", PLAY_AT, PLAY_SIDE, play)
        self.add_round_button("practice", "practice", (925, 510), 180, self._practise)
        self.add_corners("grown-ups", "gear", self.go.grown_ups)
        self.add_save_notice()

    def script(self) -> Script:
        if self._dusk:  # the host has said goodbye, and invites no more
            return
        yield from wait(0.3)
        self._mascot.greet()
        yield from wait(0.4)
        prompt = lines.TO_CARRY_ON if self.family.match else lines.TO_PLAY
        self.cues.flourish(self._mascot.dance())
        yield from coax(
            self.cues, [self._play], [lines.WELCOME, prompt], [lines.WHEN_READY], point=True
        )

    def tap_elsewhere(self, point: Point | None) -> None:
        if point and box(self._mascot.to_stage((0, -80)), 280, 400).collidepoint(point):
            self._mascot.greet()
        else:
            self.poke_creature(point)

    def _set_up(self) -> None:
        if self.family.people:
            self.go.setup()
        else:
            self._meet_the_first(then=lambda _: self.go.setup())

    def _practise(self) -> None:
        children = self.family.children
        if not self.family.people:
            self._meet_the_first(then=partial(practise_as, self.context))
        elif len(children) == 1:
            practise_as(self.context, children[0].animal)
        else:
            self.open(learner_picker(self.context))

    def _meet_the_first(self, then: Callable[[Animal], None]) -> None:
        """They are given an animal, so that only their age stands between them and play."""
        self.open(AgeQuestion(self.context, Animal.SHEEP, then))

    def _players(self, match: Match) -> Picture:
        """The faces of a game that is waiting."""
        seats = match.table.seats
        faces = []
        for who, at in zip(seats, row(len(seats), 88), strict=True):
            faces.append((likeness(who, 0.42, self.family.worn_by(who)), *at))
        return stack(*faces)

    def _ask_to_replace(self) -> None:
        if self.family.match:
            old = self._players(self.family.match)
            new = Svg("icons/new-game", 1.9)
            picture = stack((old, -160, 0), (Svg("icons/next", 0.8), 75, 0), (new, 230, 0))
            self.open(
                Question(self.context, picture, lines.REPLACE_GAME, self.go.setup, risky=True)
            )
