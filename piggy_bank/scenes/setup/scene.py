"""Setting the table, all in pictures: who plays, and which game."""

from functools import partial

from msgspec.structs import replace

from piggy_bank.family.people import Animal
from piggy_bank.family.seats import Character
from piggy_bank.pigs.characters import Pig
from piggy_bank.rules.game import PLAYERS
from piggy_bank.rules.modes import Mode
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.people.picker import Picker
from piggy_bank.scenes.common.starting import start_game
from piggy_bank.scenes.setup.choosing import ChoosingScreen
from piggy_bank.scenes.setup.options import Options
from piggy_bank.speech import games, lines
from piggy_bank.speech.line import Line
from piggy_bank.stage.layout import box, middle, row
from piggy_bank.stage.pictures import Panel, Picture, Svg, stack
from piggy_bank.stage.timeline import Script
from piggy_bank.widgets import palette
from piggy_bank.widgets.characters.portrait import likeness
from piggy_bank.widgets.controls.badges import age_badge, game_badge, options_badge, strength_badge
from piggy_bank.widgets.controls.button import disc, tile
from piggy_bank.widgets.controls.prompts import coax

SEAT_WIDTH, SEAT_HEIGHT, SEATS_Y = 216, 272, 154
GAME_WIDTH, GAME_HEIGHT, GAMES_Y = 272, 184, 434
TICK = stack(Panel(54, 54, 27, palette.PLUM), Svg("icons/check", 0.42))


class Setup(ChoosingScreen):
    name = "setup"
    caption_y = 316

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.add_corners("home", "home", self.go.title)
        self.lay_out()

    def script(self) -> Script:
        return coax(
            self.cues, [self._play], [games.CHOOSE_A_GAME, lines.WHO_PLAYS], [lines.WHEN_READY]
        )

    def come_back(self) -> None:
        self.lay_out()  # someone may have changed their hat, or the deck

    def escape(self) -> None:
        self.go.title()

    def lay_out(self) -> None:
        self.clear_buttons()
        table = self.family.next_table
        places = min(len(table.seats) + 1, max(PLAYERS))
        for seat, at in enumerate(row(places, 240, middle(SEATS_Y))):
            rect = box(at, SEAT_WIDTH, SEAT_HEIGHT)
            if seat < len(table.seats):
                picture = self._seat_picture(table.seats[seat])
                self.add_button(f"seat-{seat}", picture, rect, partial(self._change, seat))
            else:
                empty = Panel(SEAT_WIDTH, SEAT_HEIGHT, 30, palette.SKY, palette.WHITE, 6)
                self.add_button("add", stack(empty, disc("plus", 110)), rect, self._add)
        for mode, at in zip(Mode, row(len(Mode), 300, middle(GAMES_Y)), strict=True):
            chosen = mode is table.mode
            tick = [(TICK, 120, -72)] if chosen else []
            picture = stack(tile(GAME_WIDTH, GAME_HEIGHT, chosen), (game_badge(mode), 0, -4), *tick)
            choose = partial(self.choose, replace(table, mode=mode), games.ABOUT[mode])
            self.add_button(f"mode-{mode}", picture, box(at, GAME_WIDTH, GAME_HEIGHT), choose)
        box_lid = stack(tile(104, 104, radius=52), (options_badge(table), 0, -3))
        self.add_button("options", box_lid, box((116, 630), 108, 108), self._open_options)
        show_me = stack(tile(104, 104, radius=52), (Svg("effects/pointer", 0.58), 0, -2))
        guided = partial(start_game, self.context, guided=True)
        self.add_button("tutorial", show_me, box((1164, 630), 108, 108), guided)
        self._play = self.add_round_button(
            "go", "play", middle(626), 164, partial(start_game, self.context)
        )

    def _seat_picture(self, who: Character) -> Picture:
        if isinstance(who, Pig):
            face, badge = likeness(who, 0.7), strength_badge(who, 0.7)
        else:
            person = self.family.people[who]
            face, badge = likeness(who, 0.7, person.wearing), age_badge(person.age)
        return stack(tile(SEAT_WIDTH, SEAT_HEIGHT, radius=30), (face, 0, -36), (badge, 0, 92))

    def _open_options(self) -> None:
        self.open(Options(self.context))

    def _add(self) -> None:
        seats = self.family.next_table.seats
        free = [who for who in (*self.family.people, *Pig) if who not in seats]
        usual = next((who for who in free if isinstance(who, Pig)), None)
        self.open(Picker(self.context, free, usual, partial(self._seat, len(seats))))

    def _change(self, seat: int) -> None:
        seats = self.family.next_table.seats
        others = seats[:seat] + seats[seat + 1 :]
        person_remains = any(isinstance(who, Animal) for who in others)
        pigs = Pig if person_remains else ()
        offered = [who for who in (*self.family.people, *pigs) if who not in others]
        may_leave = person_remains and len(others) in PLAYERS
        remove = partial(self._reseat, others, lines.SEAT_REMOVED) if may_leave else None
        seat_them = partial(self._seat, seat)
        self.open(Picker(self.context, offered, seats[seat], seat_them, remove))

    def _seat(self, seat: int, who: Character) -> None:
        seats = self.family.next_table.seats
        self._reseat((*seats[:seat], who, *seats[seat + 1 :]), lines.NAME[who])

    def _reseat(self, seats: tuple[Character, ...], line: Line) -> None:
        self.family.reseat(seats)
        self.choose(self.family.next_table, line)
