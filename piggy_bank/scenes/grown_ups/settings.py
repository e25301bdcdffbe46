"""The settings, which are the same for everyone who plays."""

from collections.abc import Callable
from functools import partial

from piggy_bank.family.settings import LOUDEST, Pace
from piggy_bank.practice.wording import N_
from piggy_bank.rules.sums import Sum
from piggy_bank.scenes.grown_ups.page import (
    BODY,
    KEY_HEIGHT,
    LEFT,
    RIGHT,
    Page,
    body,
    heading,
    label,
)
from piggy_bank.speech import lines
from piggy_bank.speech.language import Language, languages
from piggy_bank.stage.layout import box
from piggy_bank.stage.pictures import Panel, Picture, Svg, stack
from piggy_bank.widgets import palette

VOLUMES = {"voice": N_("Voice"), "effects": N_("Effects"), "music": N_("Music")}
PACES = {Pace.SLOW: N_("Slow"), Pace.NORMAL: N_("Normal"), Pace.QUICK: N_("Quick")}
SUNSETS = 10, 15, 20, 30, 0
SAMPLE = lines.whole_sum(Sum(2, 3))

ROWS = 184, 284, 384, 484, 612
KEYS_X, KEYS_WIDTH = 208, 436
SWITCHES_X, SWITCH_WIDTH = 712, 108


class SettingsPage(Page):
    name, title, icon = "settings", N_("Settings"), Svg("icons/gear", 0.6)

    def lay_out(self) -> None:
        for (name, title), y in zip(VOLUMES.items(), ROWS, strict=False):
            self._add_volume(name, title, y)
        self._add_pace(ROWS[3])
        self._add_switches()
        self.rule(550)
        self._add_languages(ROWS[4])
        self._add_sunset(ROWS[4])

    def _add_title(self, title: str, y: float) -> None:
        self.put(heading(self.gettext(title), KEYS_X - LEFT - 12), (LEFT, y - 3))

    def _add_volume(self, name: str, title: str, y: float) -> None:
        volume: int = getattr(self.family.settings, name)
        bars = {step: _bar(step, lit=step <= volume) for step in range(LOUDEST + 1)}
        choose = partial(self._set_volume, name)
        self._add_title(title, y)
        self.add_choices(name, bars, volume, choose, (KEYS_X, y), KEYS_WIDTH)

    def _add_pace(self, y: float) -> None:
        faces = {pace: label(self.gettext(word), 120) for pace, word in PACES.items()}
        pace = self.family.settings.pace
        self._add_title(N_("Pace"), y)
        self.add_choices("pace", faces, pace, self._set_pace, (KEYS_X, y), KEYS_WIDTH)

    def _add_languages(self, y: float) -> None:
        codes = languages()
        width = KEYS_WIDTH
        faces = {code: label(Language(code).name, width / len(codes) - 24) for code in codes}
        spoken = self.context.soundtrack.language.code
        self._add_title(N_("Language"), y)
        self.add_choices("language", faces, spoken, self._set_language, (KEYS_X, y), width)

    def _add_sunset(self, y: float) -> None:
        faces = {minutes: label(str(minutes or self.gettext("Off")), 60) for minutes in SUNSETS}
        self.put(heading(self.gettext("Sunset"), 140), (SWITCHES_X, y - 17))
        self.put(body(self.gettext("Minutes"), 140), (SWITCHES_X, y + 17))
        at, chosen = (SWITCHES_X + 150, y), self.family.settings.sunset
        self.add_choices("sunset", faces, chosen, self._set_sunset, at, RIGHT - at[0])

    def _add_switches(self) -> None:
        settings, full_screen = self.family.settings, self.context.window.full_screen
        self._add_switch("captions", settings.captions, self._set_captions, ROWS[0])
        self._explain(N_("Captions"), N_("Show everything that is said."), ROWS[0])
        self._add_switch("less-motion", settings.less_motion, self._set_less_motion, ROWS[1])
        self._explain(N_("Less motion"), N_("Leave out bounces and flourishes."), ROWS[1])
        self._add_switch("full-screen", full_screen, self.context.set_full_screen, ROWS[2])
        self._explain(N_("Full screen"), N_("The Esc key leaves it."), ROWS[2])
        note = self.gettext("The pace changes how fast things move. The voice keeps its own speed.")
        self.put(body(note, RIGHT - SWITCHES_X, lines=2), (SWITCHES_X, ROWS[3] - 3))

    def _add_switch(self, name: str, on: bool, turn: Callable[[bool], None], y: float) -> None:
        rect = box((RIGHT - SWITCH_WIDTH / 2, y), SWITCH_WIDTH, KEY_HEIGHT)
        word = self.gettext("On") if on else self.gettext("Off")
        self.screen.add_button(name, _switch(on, word), rect, partial(turn, not on))

    def _explain(self, title: str, hint: str, y: float) -> None:
        width = RIGHT - SWITCHES_X - SWITCH_WIDTH - 12
        self.put(heading(self.gettext(title), width), (SWITCHES_X, y - 17))
        self.put(body(self.gettext(hint), width), (SWITCHES_X, y + 17))

    def _set_volume(self, name: str, step: int) -> None:
        """The music is its own sample, once the voice stops ducking it."""
        setattr(self.family.settings, name, step)
        self.context.soundtrack.turn_on()  # a child's mute would hide the change
        self.screen.voice.skip()
        if name == "voice" and step:
            self.screen.cues.tell(SAMPLE)
        elif name == "effects":
            self.screen.cues.sound("gold")
        self.keep()

    def _set_pace(self, pace: Pace) -> None:
        self.family.settings.pace = pace
        self.keep()

    def _set_sunset(self, minutes: int) -> None:
        self.family.settings.sunset = minutes
        self.keep()

    def _set_captions(self, on: bool) -> None:
        self.family.settings.captions = on
        if on:
            self.screen.cues.tell(SAMPLE)
        self.keep()

    def _set_less_motion(self, on: bool) -> None:
        self.family.settings.less_motion = on
        self.keep()

    def _set_language(self, code: str) -> None:
        self.family.settings.language = code
        self.context.soundtrack.language = Language(code)
        self.screen.cues.tell(SAMPLE)
        self.keep()


def _bar(step: int, lit: bool) -> Picture:
    """One step of a rising staircase, the lowest of which is silence."""
    if not step:
        return Svg("icons/sound-off", 0.46)
    height = 5 + step * 6
    bar = Panel(20, height, 5, palette.GREEN if lit else palette.WHITE, palette.PLUM, 2.5)
    return stack((bar, 0, 18 - height / 2))


def _switch(on: bool, word: str) -> Picture:
    side = 1 if on else -1
    track = Panel(
        SWITCH_WIDTH - 4, 52, 26, palette.GREEN if on else palette.CREAM_LIP, palette.PLUM
    )
    knob = Panel(38, 38, 19, palette.WHITE, palette.PLUM, 3)
    return stack(track, (knob, side * 26, 0), (label(word, 42, BODY), side * -21, 0))
