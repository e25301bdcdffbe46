"""The end of a game: the gold is counted, everyone is cheered, and each child has a present."""

from functools import partial

from pygame import FRect

from piggy_bank.family.people import Animal
from piggy_bank.pigs.characters import Pig
from piggy_bank.scenes.common.context import Context, Result
from piggy_bank.scenes.common.question import Question
from piggy_bank.scenes.common.screen import Screen
from piggy_bank.scenes.common.starting import start_game
from piggy_bank.speech import lines
from piggy_bank.stage.layout import grid, middle, row
from piggy_bank.stage.motion import appear, fly, squash
from piggy_bank.stage.pictures import Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.creature import Haunt
from piggy_bank.widgets.characters.portrait import Mood, Portrait, likeness
from piggy_bank.widgets.controls.badges import strength_badge
from piggy_bank.widgets.controls.button import tile
from piggy_bank.widgets.controls.prompts import coax
from piggy_bank.widgets.effects import present
from piggy_bank.widgets.effects.bunting import FLAGS, Bunting
from piggy_bank.widgets.effects.sparkles import RAYS, confetti, sparkle

FACES_Y, STANDS_Y = 252, 440
TROPHY, HALO = Svg("effects/trophy", 0.72), Svg("effects/halo", 1.1)


class Winner(Screen):
    name = "winner"
    caption_y = 532
    creatures = (
        Haunt("farm/hen", "hen", (96, 630), 1),
        Haunt("farm/flower", "twinkle", (1190, 640), 0.9),
    )
    ahead = FLAGS, HALO, RAYS, TROPHY, *present.BOXES

    def __init__(self, context: Context, result: Result) -> None:
        super().__init__(context)
        self._result = result
        self.add_corners("home", "home", self.go.title)
        self.add_save_notice()
        self._rays = self.content.add(Sprite())
        self._bunting = self.content.add(Bunting())
        seats = result.match.table.seats
        self._portraits: list[Portrait] = []
        places = row(len(seats), 296 if len(seats) == 4 else 360, middle(FACES_Y))
        for who, (x, _) in zip(seats, places, strict=True):
            wearing = result.worn[who] if isinstance(who, Animal) else None
            self._portraits.append(
                self.content.add(Portrait(self.cues, who, (x, FACES_Y), 1, wearing))
            )
            start = result.match.game.starting_coins
            empty = ((Svg("coins/gold-gone", 0.76), *_slot(i, start)) for i in range(start))
            self.content.add(Sprite(stack(tile(272, 136), *empty), (x, STANDS_Y)))

    def script(self) -> Script:
        result, seats = self._result, self._result.match.table.seats
        yield from self.cues.say(lines.COUNT_THE_GOLD)
        coins = result.match.game.coins
        for seat in sorted(range(len(seats)), key=coins.__getitem__):
            yield from self._count(self._portraits[seat], coins[seat])
        yield from self._celebrate(self._portraits[result.winner])
        for animal, prize in result.prizes.items():
            owner = self._portraits[seats.index(animal)]
            yield from present.give(self.cues, owner, prize, middle(610))
        if result.challenger:
            self._meet(result.challenger)
            yield from wait(0.1)
        again = self.add_round_button(
            "go", "play", middle(616), 132, partial(start_game, self.context)
        )
        self.cues.start(appear(again.sprite))
        yield from coax(self.cues, [again], [lines.PLAY_AGAIN], [lines.WHEN_READY], point=True)

    def fit(self, visible: FRect) -> None:
        super().fit(visible)
        self._bunting.fit(visible)

    def escape(self) -> None:
        self.go.title()

    def _count(self, owner: Portrait, gold: int) -> Script:
        self._rays.picture = HALO
        self._rays.x, self._rays.y = owner.at
        owner.nod()
        owner.feel(Mood.LOOKING_DOWN)
        numeral = self.content.add(
            Sprite(Text("0", 124, palette.PLUM), (owner.x - 88, STANDS_Y - 4))
        )
        for index in range(gold):
            x, y = _slot(index, self._result.match.game.starting_coins)
            coin = self.content.add(Sprite(Svg("coins/gold", 0.8), (owner.x, FACES_Y + 100)))
            yield from fly(coin, (owner.x + x, STANDS_Y + y), 0.35, 60 * self.cues.lively)
            yield from self.cues.quiet()
            self.cues.sound(f"coin-{index}")
            self.cues.flourish(squash(coin, 0.3))
            numeral.picture = Text(str(index + 1), 124, palette.PLUM)
            if index + 1 < gold:
                self.cues.tell(lines.number(index + 1))
        yield from self.cues.say(lines.gold_coins(gold))
        owner.feel(Mood.CONTENT)

    def _celebrate(self, winner: Portrait) -> Script:
        self._rays.picture = RAYS
        self._rays.x, self._rays.y = winner.at
        self.cues.start(appear(self._rays, 0.4))
        self.cues.start(appear(self.content.add(Sprite(TROPHY, (winner.x + 122, FACES_Y + 74)))))
        self.cues.sound("win")
        confetti(self.cues)
        winner.cheer()
        yield from wait(1.2)
        yield from self.cues.say(lines.WINS[self._result.match.table.seats[self._result.winner]])
        for portrait in self._portraits:
            portrait.cheer()
            sparkle(self.cues, portrait.at, 150, "heart")
        yield from self.cues.say(lines.WELL_PLAYED)

    def _meet(self, pig: Pig) -> None:
        def invite() -> None:
            self.family.table = self.family.next_table.inviting(pig)
            self.context.keep()

        self.family.challenge_made(self._result.match.table)
        self.context.keep()
        picture = stack(
            (likeness(pig, 0.95, mood=Mood.HAPPY), 0, -30), (strength_badge(pig, 0.7), 0, 140)
        )
        self.open(Question(self.context, picture, lines.PIG_ASKS_TO_PLAY[pig], invite))


def _slot(index: int, slots: int) -> Point:
    """Where a gold coin lies on its owner's stand: in rows of four, beside the numeral."""
    return grid(slots, min(4, slots), (42, 46), (42, -4))[index]
