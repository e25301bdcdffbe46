"""The title: a big Play, a lively pig, a spoken welcome."""

from piggy_bank.family.people import Animal
from piggy_bank.family.seats import Match
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.question import Question
from piggy_bank.scenes.common.screen import Screen
from piggy_bank.speech import lines
from piggy_bank.stage.layout import box, row
from piggy_bank.stage.pictures import Picture, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.mascot import Mascot
from piggy_bank.widgets.characters.portrait import likeness
from piggy_bank.widgets.controls.prompts import coax

PLAY_AT, PLAY_SIDE = (660, 490), 250


class Title(Screen):
    name = "title"
    caption_y = 660
    creatures = (
        ("sun", (1090, 96), 1.25),
        ("bird", (1010, 372), 0.65),
        ("hen", (96, 590), 1.05),
        ("frog", (1196, 650), 0.8),
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        name = Text(
            context.gettext("Piggy Bank"), 138, palette.PINK, width=740, outline=palette.PLUM
        )
        self.content.add(Sprite(name, (620, 124)))
        self._mascot = self.content.add(Mascot(self.cues, (330, 530), 0.92))
        match = self.family.match
        if match:
            self.content.add(Sprite(self._players(match), (PLAY_AT[0], 300)))
            self.add_round_button("new-game", "new-game", (1120, 510), 130, self._ask_to_replace)
        play = self.go.table if match else self.go.setup
        self._play = self.add_round_button("go", "play", PLAY_AT, PLAY_SIDE, play)
        self.add_round_button("practice", "practice", (925, 510), 180, self.go.practice)
        self.add_corners("grown-ups", "gear", self.go.grown_ups)
        self.add_save_notice()

    def script(self) -> Script:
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

    def _players(self, match: Match) -> Picture:
        """The faces of a game that is waiting."""
        seats = match.table.seats
        faces = []
        for who, at in zip(seats, row(len(seats), 88), strict=True):
            wearing = self.family.person(who).wearing if isinstance(who, Animal) else None
            faces.append((likeness(who, 0.42, wearing), *at))
        return stack(*faces)

    def _ask_to_replace(self) -> None:
        if self.family.match:
            old = self._players(self.family.match)
            new = Svg("icons/new-game", 1.9)
            picture = stack((old, -160, 0), (Svg("icons/next", 0.8), 75, 0), (new, 230, 0))
            self.open(
                Question(self.context, picture, lines.REPLACE_GAME, self.go.setup, risky=True)
            )
