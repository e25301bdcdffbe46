"""A bank that asks nothing: drop coins in, take them out, hear each sum, and pop it."""

from functools import partial

from pygame import FRect

from piggy_bank.family.people import Animal
from piggy_bank.practice.free_bank import CARDS, HOLDS, TAKE_OUT, moves
from piggy_bank.practice.levels import largest_number
from piggy_bank.rules.sums import Sum
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.play_screen import GO_AT, GO_SIDE, PlayScreen
from piggy_bank.scenes.common.screen import MEADOW, MEADOW_AT_DUSK
from piggy_bank.speech import farm, lines
from piggy_bank.speech.line import Line
from piggy_bank.stage.layout import box, middle, row
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, during
from piggy_bank.widgets.characters.figure import Figure
from piggy_bank.widgets.characters.portrait import Mood
from piggy_bank.widgets.controls.button import Tappable, disc
from piggy_bank.widgets.controls.prompts import coax
from piggy_bank.widgets.effects.sparkles import sparkle
from piggy_bank.widgets.table import bank, cards
from piggy_bank.widgets.table.shows import overflow
from piggy_bank.widgets.table.sum_board import SumBoard

BANK_AT, FIGURE_AT, CARDS_Y, CARD_SCALE = middle(372), (200, 520), 638, 0.76
BELLY, TAKE_OUT_AT = box(middle(372, -12), 300, 240), middle(440, 330)


class FreeBank(PlayScreen):
    name = "free_bank"
    caption_y = 540
    ahead = (*bank.FACES.values(), *bank.BURST)

    def __init__(self, context: Context, who: Animal) -> None:
        self.backdrop = MEADOW_AT_DUSK if context.dusk else MEADOW
        super().__init__(context)
        child = self.family.people[who]
        self.players, self._leave = [child], partial(self.go.farm, who)
        self._holds = max(HOLDS[0], largest_number(child.progress, child.age))
        self._figure = self.content.add(Figure(self.cues, who, FIGURE_AT, 0.75, child.wearing))
        self._bank = self.content.add(bank.Bank(self.cues, BANK_AT))
        self._bank.show(self._holds, 0, 1)
        self._board = self.content.add(SumBoard(self.cues))
        self._board.show_total(0)
        self._take_out = self.content.add(Sprite(disc("take-back"), TAKE_OUT_AT))
        bank_and_button = BELLY.union(box(TAKE_OUT_AT, 96, 96))
        self._taps = {TAKE_OUT: Tappable(self.cues, "take-out", self._take_out, bank_and_button)}
        for card, at in zip(CARDS, row(len(CARDS), 124, middle(CARDS_Y)), strict=True):
            face = self.content.add(Sprite(cards.face(card, 1), at, CARD_SCALE))
            self._taps[card] = Tappable(self.cues, f"put-in-{card}", face, box(at, 112, 148))
            self._taps[card].number = card
        self.add_round_button("go", "check", GO_AT, GO_SIDE, self._leave)
        self.add_corners("back", "back", self._leave)

    def fit(self, visible: FRect) -> None:
        super().fit(visible)
        self._board.fit(visible)

    def escape(self) -> None:
        self._leave()

    def script(self) -> Script:
        yield from self._turn(farm.JUST_FOR_FUN, lines.bank_holds(self._holds))
        yield from self._turn(farm.TO_TAKE_OUT)
        while True:
            yield from self._turn()

    def _turn(self, *prompt: Line) -> Script:
        possible = moves(len(self._bank.coins))
        taps = [self._taps[move.change] for move in possible]
        self._take_out.alpha = bool(self._bank.coins)
        beckoning = [coax(self.cues, taps, prompt, ())] if prompt else []
        move = possible[(yield from during(self.targets.choose(taps), *beckoning))]
        self.voice.skip()
        self._figure.portrait.feel(Mood.LOOKING_RIGHT)
        self._bank.tarnish()
        self._board.show_addends(move)
        if move.takes_away:
            yield from self._bank.let_go(TAKE_OUT_AT)
        else:
            yield from self._bank.drop(move.change, self._taps[move.change].rect.center)
        self._board.show_sum(move, solved=True)
        if move.after == self._holds:
            self._bank.rejoice()
            self._figure.cheer()
            sparkle(self.cues, BANK_AT, 270, "heart")
        yield from self.cues.say(lines.whole_sum(move), vital=True)
        if move.after > self._holds:
            yield from self._pop(move)

    def _pop(self, move: Sum) -> Script:
        self._figure.portrait.feel(Mood.SURPRISED)
        yield from overflow(self._bank, self._board, move.after)
        self._board.show_total(0)
        self._figure.cheer()
        yield from self._bank.mend()
        self._bank.show(self._holds, 0, 1)
