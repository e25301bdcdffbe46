"""The end of a game: the gold is counted, everyone is cheered, and each child is paid."""

from functools import partial

from pygame import FRect

from piggy_bank.family.belongings import FOR_A_GAME
from piggy_bank.family.people import Animal
from piggy_bank.family.seats import Character
from piggy_bank.family.stall import can_shop
from piggy_bank.family.things import THINGS
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.modes import Side
from piggy_bank.scenes.common.context import Context, Result
from piggy_bank.scenes.common.play_screen import PlayScreen
from piggy_bank.scenes.common.question import Question
from piggy_bank.scenes.common.starting import start_game
from piggy_bank.scenes.common.sunset import SettingSun
from piggy_bank.speech import farm, games, lines
from piggy_bank.speech.line import Line
from piggy_bank.stage.layout import grid, middle, row
from piggy_bank.stage.motion import appear, fly, squash
from piggy_bank.stage.pictures import Backdrop, Picture, Svg, Text, stack
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, together, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.creature import Haunt
from piggy_bank.widgets.characters.figure import SOLES, Figure
from piggy_bank.widgets.characters.portrait import Mood, likeness
from piggy_bank.widgets.controls.badges import strength_badge
from piggy_bank.widgets.controls.button import SMALLEST, tile
from piggy_bank.widgets.controls.prompts import coax
from piggy_bank.widgets.effects.bunting import FLAGS, Bunting
from piggy_bank.widgets.effects.sparkles import RAYS, confetti, sparkle
from piggy_bank.widgets.farm.dusk import at_dusk
from piggy_bank.widgets.farm.savings import Savings
from piggy_bank.widgets.table.finale import Finale

STAND, STANDS_Y, FIGURE_SIZE = tile(272, 136), 402, 0.6
FIGURES_Y = STANDS_Y - 64 - SOLES * FIGURE_SIZE
FACES_Y, SAVINGS_Y = 180, 536
TROPHY, HALO = Svg("effects/trophy", 0.72), Svg("effects/halo", 1.1)
LOW_SUN_Y, HOST_AT = 280, (96, 660)


class Winner(PlayScreen):
    name = "winner"
    caption_y = 30
    creatures: tuple[Haunt, ...] = (
        Haunt("farm/hen", "hen", (96, 630), 1),
        Haunt("farm/flower", "twinkle", (1190, 640), 0.9),
    )

    def __init__(self, context: Context, result: Result, returning: bool) -> None:
        """For someone `returning` from the stall, the ceremony is already over."""
        dusk = context.daylight.is_over(context.family.settings)
        self.backdrop = Backdrop("backdrops/meadow", at_dusk if dusk else None)
        self.creatures = () if dusk else self.creatures  # the host stands where the hen did
        super().__init__(context)
        self._result, self._returning = result, returning
        self.players = self.family.people_at(result.match.table)
        self.add_corners("home", "home", self.go.title)
        self.add_save_notice()
        seats = result.match.table.seats
        between_heads = middle(LOW_SUN_Y, 180 * (len(seats) % 2))
        self._sun = self.content.add(SettingSun(self, between_heads)) if dusk else None
        self._rays = self.content.add(Sprite())
        self._bunting = self.content.add(Bunting())
        self._figures: dict[Character, Figure] = {}
        self._stands: dict[Character, Sprite] = {}
        places = row(len(seats), 296 if len(seats) == 4 else 360, middle(FIGURES_Y))
        self._finale: Finale | None = None
        if (game := result.match.game).together:
            self._finale = self.content.add(Finale(self.cues, game.score, STANDS_Y, places))
        for who, at in zip(seats, places, strict=True):
            stand = None if game.together else self._empty_stand
            self._stands[who] = self.content.add(Sprite(stand, (at[0], STANDS_Y)))
            figure = Figure(self.cues, who, at, FIGURE_SIZE, self.family.worn_by(who))
            self._figures[who] = self.content.add(figure)
        poses = (pose for figure in self._figures.values() for pose in figure.poses)
        self.ahead = (FLAGS, HALO, RAYS, TROPHY, *poses)

    def script(self) -> Script:
        result = self._result
        if isinstance(result.winner, Side):
            yield from self._end_together(result.winner)
        else:
            yield from self._end_with_a_winner(result.match.table.seats[result.winner])
        if self._returning:
            self._show_savings(unpaid=0)
        else:
            yield from self._pay_the_children()
            if result.challenger:
                self._meet(result.challenger)
                yield from wait(0.1)
        yield from self._offer_what_next()

    def fit(self, visible: FRect) -> None:
        super().fit(visible)
        self._bunting.fit(visible)

    def escape(self) -> None:
        self.go.title()

    @property
    def _children(self) -> list[Animal]:
        return [person.animal for person in self.players if person.is_child]

    @property
    def _slots(self) -> list[Point]:
        """Where gold lies on its owner's stand: in rows of four, beside the numeral."""
        slots = self._result.match.game.starting_coins
        return grid(slots, min(4, slots), (42, 46), (42, -4))

    @property
    def _empty_stand(self) -> Picture:
        return stack(STAND, *((Svg("coins/gold-gone", 0.76), *at) for at in self._slots))

    def _end_with_a_winner(self, winner: Character) -> Script:
        gold = dict(zip(self._figures, self._result.match.game.coins, strict=True))
        if self._returning:
            for who, coins in gold.items():
                self._show_gold(who, coins)
            self._crown(winner)
            return
        yield from self.cues.say(lines.COUNT_THE_GOLD)
        for who in sorted(gold, key=gold.__getitem__):
            yield from self._count(who, gold[who])
        self._crown(winner)
        yield from self._celebrate([winner], lines.WINS[winner])
        yield from self._cheer_everyone()

    def _end_together(self, winner: Side) -> Script:
        assert self._finale
        if self._returning:
            self._finale.skip_to_the_end(winner)
            return
        if winner is Side.TEAM:
            yield from self._finale.count_the_teams_gold()
            self._finale.crown_the_team()
            yield from self._celebrate([*self._figures], games.WINS[winner])
        else:
            self._finale.show_the_teams_gold()
            yield from self._finale.joke()
        yield from self._cheer_everyone()

    def _show_gold(self, who: Character, gold: int) -> None:
        coins = ((Svg("coins/gold", 0.8), *at) for at in self._slots[:gold])
        numeral = Text(str(gold), 124, palette.PLUM)
        self._stands[who].picture = stack(self._empty_stand, (numeral, -88, -4), *coins)

    def _count(self, who: Character, gold: int) -> Script:
        owner, stand = self._figures[who], self._stands[who]
        self._rays.picture, self._rays.x, self._rays.y = HALO, owner.x, FACES_Y
        owner.portrait.nod()
        owner.portrait.feel(Mood.LOOKING_DOWN)
        self._show_gold(who, 0)
        for count, slot in enumerate(self._slots[:gold], start=1):
            coin = self.content.add(Sprite(Svg("coins/gold", 0.8), owner.at))
            yield from fly(coin, stand.to_stage(slot), 0.35, 60 * self.cues.lively)
            yield from self.cues.quiet()
            coin.remove()
            self.cues.sound(f"coin-{count - 1}")
            self.cues.flourish(squash(stand, 0.03))
            self._show_gold(who, count)
            if count < gold:
                self.cues.tell(lines.number(count))
        yield from self.cues.say(lines.gold_coins(gold))
        owner.portrait.feel(Mood.CONTENT)

    def _crown(self, who: Character) -> None:
        x = self._figures[who].x
        self._rays.picture, self._rays.x, self._rays.y = RAYS, x, FACES_Y
        self.cues.start(appear(self._rays, 0.4))
        self.cues.start(appear(self.content.add(Sprite(TROPHY, (x + 112, STANDS_Y - 116)))))

    def _celebrate(self, winners: list[Character], news: Line) -> Script:
        self.cues.sound("win")
        confetti(self.cues)
        for winner in winners:
            self._figures[winner].cheer()
        yield from wait(1.2)
        yield from self.cues.say(news)

    def _cheer_everyone(self) -> Script:
        for figure in self._figures.values():
            figure.cheer()
            sparkle(self.cues, (figure.x, FACES_Y), 150, "heart")
        yield from self.cues.say(games.WELL_PLAYED[self._result.match.game.mode])

    def _show_savings(self, unpaid: int) -> list[Savings]:
        banks = []
        for who in self._children:
            child = self.family.people[who]
            at = self._stands[who].x - 44 * can_shop(child), SAVINGS_Y
            coins = child.belongings.savings - unpaid
            banks.append(self.content.add(Savings(self.cues, at, 0.28, coins)))
        return banks

    def _pay_the_children(self) -> Script:
        """All at once, so that nobody waits."""
        if banks := self._show_savings(unpaid=FOR_A_GAME):
            line = farm.COINS_FOR_EACH if len(banks) > 1 else farm.COINS_FOR_PLAYING
            drops = (bank.receive(FOR_A_GAME, middle(680)) for bank in banks)
            yield from together(self.cues.say(line), *drops)

    def _offer_what_next(self) -> Script:
        """Shopping is each child's own choice, so Play again never waits for it."""
        if self._sun:
            yield from self._sun.say_goodbye(HOST_AT, 0.42)
        shoppers = [who for who in self._children if can_shop(self.family.people[who])]
        for who in shoppers:
            at, shop = (self._stands[who].x + 88, SAVINGS_Y), partial(self._shop, who)
            button = self.add_round_button(f"stall-{who}", "stall", at, SMALLEST, shop)
            self.cues.start(appear(button.sprite))
        again = self.add_round_button(
            "go", "play", middle(655), 120, partial(start_game, self.context)
        )
        self.cues.start(appear(again.sprite))
        if not self._sun:
            first = [lines.PLAY_AGAIN, farm.TO_SHOP] if shoppers else [lines.PLAY_AGAIN]
            yield from coax(self.cues, [again], first, [lines.WHEN_READY], point=True)

    def _shop(self, who: Animal) -> None:
        back = partial(self.go.winner, self._result, returning=True)

        def deliver(thing: str | None) -> None:
            if thing and THINGS[thing].spot:
                self.go.delivery(who, thing, then=back)
            else:
                back()

        self.go.stall(who, then=deliver)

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
