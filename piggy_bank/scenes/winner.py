"""The end of a game: the gold is counted, everyone is cheered, and each child is paid."""

from functools import partial
from operator import itemgetter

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
from piggy_bank.scenes.common.screen import MEADOW, MEADOW_AT_DUSK
from piggy_bank.scenes.common.starting import start_game
from piggy_bank.scenes.common.sunset import SettingSun
from piggy_bank.speech import farm, games, lines
from piggy_bank.speech.line import Line
from piggy_bank.stage.layout import middle, row
from piggy_bank.stage.motion import appear
from piggy_bank.stage.pictures import stack
from piggy_bank.stage.timeline import Script, together, wait
from piggy_bank.widgets.ceremony.finale import Finale
from piggy_bank.widgets.ceremony.podium import HALO, TROPHY, Podium
from piggy_bank.widgets.characters.creature import Haunt
from piggy_bank.widgets.characters.figure import SOLES, Figure
from piggy_bank.widgets.characters.portrait import Mood, likeness
from piggy_bank.widgets.controls.badges import strength_badge
from piggy_bank.widgets.controls.button import SMALLEST
from piggy_bank.widgets.controls.prompts import coax
from piggy_bank.widgets.effects.bunting import FLAGS, Bunting
from piggy_bank.widgets.effects.sparkles import RAYS, confetti, sparkle
from piggy_bank.widgets.farm.savings import Savings

STANDS_Y, SAVINGS_Y, FIGURE_SIZE = 402, 536, 0.6
FIGURES_Y = STANDS_Y - 64 - SOLES * FIGURE_SIZE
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
        dusk = context.dusk
        self.backdrop = MEADOW_AT_DUSK if dusk else MEADOW
        self.creatures = () if dusk else self.creatures  # the host stands where the hen did
        super().__init__(context)
        self._result, self._returning = result, returning
        self.players = self.family.people_at(result.match.table)
        self.add_corners("home", "home", self.go.title)
        self.add_save_notice()
        seats = result.match.table.seats
        between_heads = middle(LOW_SUN_Y, 180 * (len(seats) % 2))
        self._sun = self.content.add(SettingSun(self, between_heads)) if dusk else None
        places = row(len(seats), 296 if len(seats) == 4 else 360, middle(FIGURES_Y))
        self._figures = {
            who: Figure(self.cues, who, at, FIGURE_SIZE, self.family.worn_by(who))
            for who, at in zip(seats, places, strict=True)
        }
        game, figures = result.match.game, [*self._figures.values()]
        self._stands = (
            Finale(self.cues, game.score, STANDS_Y, figures)
            if game.together
            else Podium(self.cues, game.starting_coins, STANDS_Y, figures)
        )
        self._bunting = Bunting()
        for sprite in (self._stands, self._bunting, *figures):
            self.content.add(sprite)
        poses = (pose for figure in figures for pose in figure.poses)
        self.ahead = (FLAGS, HALO, RAYS, TROPHY, *poses)

    def script(self) -> Script:
        result = self._result
        if isinstance(self._stands, Finale):
            yield from self._end_together(self._stands, Side(str(result.winner)))
        else:
            yield from self._end_with_a_winner(self._stands, int(result.winner))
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

    def _end_with_a_winner(self, podium: Podium, winner: int) -> Script:
        match = self._result.match
        poorest_first = sorted(enumerate(match.game.coins), key=itemgetter(1))
        if self._returning:
            for seat, gold in poorest_first:
                podium.show_gold(seat, gold)
            podium.crown(winner)
            return
        yield from self.cues.say(lines.COUNT_THE_GOLD)
        for seat, gold in poorest_first:
            yield from podium.count_gold(seat, gold)
        podium.crown(winner)
        who = match.table.seats[winner]
        yield from self._celebrate([who], lines.WINS[who])
        yield from self._cheer_everyone()

    def _end_together(self, finale: Finale, winner: Side) -> Script:
        if self._returning:
            finale.skip_to_the_end(winner)
            return
        if winner is Side.TEAM:
            yield from finale.count_the_teams_gold()
            finale.crown_the_team()
            yield from self._celebrate([*self._figures], games.WINS[winner])
        else:
            finale.show_the_teams_gold()
            yield from finale.joke()
        yield from self._cheer_everyone()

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
            sparkle(self.cues, figure.face_at, 150, "heart")
        yield from self.cues.say(games.WELL_PLAYED[self._result.match.game.mode])

    def _show_savings(self, unpaid: int) -> list[Savings]:
        banks = []
        for who in self._children:
            child = self.family.people[who]
            at = self._figures[who].x - 44 * can_shop(child), SAVINGS_Y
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
            at, shop = (self._figures[who].x + 88, SAVINGS_Y), partial(self._shop, who)
            button = self.add_round_button(f"stall-{who}", "stall", at, SMALLEST, shop)
            self.cues.start(appear(button.sprite))
        again = self.add_round_button(
            "go", "play", middle(655), 120, partial(start_game, self.context)
        )
        again.hand_from = "the side"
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
