"""The running game: events in, time on, pixels out."""

import gc
import os
import sys
from collections.abc import Iterable
from math import ceil
from random import Random
from threading import Event
from time import perf_counter

import pygame

from piggy_bank import ASSETS
from piggy_bank.app.options import Options
from piggy_bank.app.presence import Presence
from piggy_bank.app.router import Router, load_the_next_scenes
from piggy_bank.app.window_keeper import WindowKeeper
from piggy_bank.family.settings import Settings
from piggy_bank.scenes.common.context import Context
from piggy_bank.sound.soundtrack import Soundtrack
from piggy_bank.speech.language import Language, best_language, posix_languages
from piggy_bank.stage.controls import Controls
from piggy_bank.stage.director import Director
from piggy_bank.stage.painter import Painter
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.trace import Trace
from piggy_bank.stage.viewport import Viewport
from piggy_bank.stage.window import Shape, Window
from piggy_bank.storage.store import Store
from piggy_bank.worker import Worker

ART, FONT = ASSETS / "art", ASSETS / "fonts" / "Andika-Bold.ttf"
FRAMES_A_SECOND = 60
NAP_SECONDS = 1.0
"""At rest the loop sleeps this long, unless an event wakes it."""
LONGEST_FRAME = 0.1
"""Any more time than this passes unnoticed, so the game makes no leap after a sleep."""
LONGEST_TICK = 0.02
LONGEST_TURN = 0.0005
"""Seconds that a thread in the background may keep a frame waiting for the interpreter."""
LOOK_SECONDS = 1
"""Between looks for a save that has been copied in."""
REDRAWING = pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED


class Application:
    def __init__(self, options: Options, store: Store) -> None:
        sys.setswitchinterval(LONGEST_TURN)
        self.speed, self._timing_frames = options.speed, options.time_frames
        self.running = True
        self._since_look, self._loader = 0.0, Worker()
        self._looking: Event | None = None
        family, trace = store.load(), Trace(options.trace)
        family.forget_newcomers()
        self.window = window = _open_window(family.settings, options.windowed)
        cosmetic_rng = Random(options.seed)
        self.soundtrack = Soundtrack(
            family.settings, language_for(family.settings), trace, cosmetic_rng
        )
        painter = Painter(ART, FONT, Viewport(window.surface.size))
        self.director = Director(painter, Svg("effects/curtain"), trace)
        self.controls = Controls(self.director, window, trace)
        self.presence = Presence(window, self.director, self.soundtrack)
        router = Router()
        self.context = router.context = Context(
            family,
            store,
            window,
            self.director,
            self.soundtrack,
            trace,
            router,
            Random(options.seed),
            cosmetic_rng,
        )
        self._window_keeper = WindowKeeper(self.context, sized_by_flag=bool(options.windowed))
        self.context.trace_family()
        try:
            router.title()
        except Exception:
            self.close()  # or an empty window might hide the message box
            raise

    def run(self) -> None:
        self.start()
        clock = pygame.Clock()
        moving = True
        while self.running:
            if self.presence.at_rest and not moving:
                self._nap()
                clock.tick()
                seconds = 0.0
            else:
                seconds = clock.tick(0 if self.director.behind else FRAMES_A_SECOND) / 1000
            began = perf_counter()
            self.step(seconds)
            moving = self.draw(hurried=True) or self.director.behind
            if moving and self._timing_frames:
                self.context.trace.write("frame", ms=round(1000 * (perf_counter() - began), 2))

    def start(self) -> None:
        """The first picture, and then all that could wait for it."""
        self.draw()
        self.soundtrack.mixer.open()
        self.window.set_icon(self.director.studio.painter.icon("icon"))
        self.director.workshop.give_way()
        self.director.workshop.sweep()
        self._loader.do(load_the_next_scenes)
        gc.freeze()  # or a frame now and then waits while every module is searched for garbage
        gc.enable()

    def step(self, seconds: float) -> None:
        """Take in all that has happened in `seconds` of real time."""
        self.handle(pygame.event.get())
        self.advance(min(seconds, LONGEST_FRAME) * self.speed)

    def handle(self, events: Iterable[pygame.Event]) -> None:
        for event in events:
            self.presence.handle(event)
            if self._window_keeper.handle(event):
                continue
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.running = False
            elif event.type in REDRAWING:
                self.director.repaint()
            else:
                self.controls.handle(event)

    def advance(self, seconds: float) -> None:
        """In short ticks, so that the game plays out the same at any speed."""
        self._watch_the_save(seconds / self.speed)
        self._window_keeper.advance(seconds / self.speed)
        ticks = max(1, ceil(seconds / (NAP_SECONDS if self.presence.at_rest else LONGEST_TICK)))
        for _ in range(ticks):
            if self.speed > 1:
                self.wait_for_background()
            self._tick(seconds / ticks)
            self.controls.advance(seconds / ticks)

    def wait_for_background(self) -> None:
        """A fast clock must not race on while the disk or the art catches up."""
        for work in (self.context.saving, self.director.preparing):
            if work:
                work.wait()

    def draw(self, hurried: bool = False) -> bool:
        """Whether the picture changed."""
        if self.presence.minimised:
            return False
        areas = self.director.draw(self.window.surface, hurried)
        if areas:
            self.window.show(areas)
        return bool(areas)

    def close(self) -> None:
        self._window_keeper.remember()
        self.context.store.close()
        self.context.trace.close()
        self._loader.finish()
        self.director.stop()
        self.window.close()
        self.soundtrack.mixer.close()

    def _nap(self) -> None:
        from piggy_bank.stage import sdl

        if not sdl.wait_for_event(NAP_SECONDS / self.speed):
            self.advance(NAP_SECONDS)

    def _tick(self, seconds: float) -> None:
        self.context.trace.now += seconds
        self.presence.advance(seconds)
        self.director.advance(seconds, running=not self.presence.away)
        self.soundtrack.advance(seconds, self.presence.speaking, self.presence.music_wanted)

    def _watch_the_save(self, seconds: float) -> None:
        context = self.context
        self._since_look += seconds
        if self._since_look >= LOOK_SECONDS and (not self._looking or self._looking.is_set()):
            self._since_look, self._looking = 0, context.store.look()
        if arrival := context.store.take_arrival():
            context.take_up(arrival)
            self.soundtrack.language = language_for(arrival.settings)
            context.go.title()
            # At once, for the old scene must not play on with people who have gone.
            self.wait_for_background()
            self.director.advance(0, running=True)


def _open_window(settings: Settings, size: tuple[int, int] | None) -> Window:
    as_left = Shape(settings.window, settings.maximised, settings.full_screen)
    return Window("Piggy Bank", Shape(size) if size else as_left, exact=bool(size))


def language_for(settings: Settings) -> Language:
    """The one chosen, else the system's."""
    return Language(best_language([settings.language or "", *_system_languages()]))


def _system_languages() -> list[str]:
    if sys.platform in ("win32", "darwin"):
        return [locale["language"] for locale in pygame.system.get_pref_locales()]
    return posix_languages(os.environ)  # SDL puts LANG first, and ignores LC_ALL and LC_MESSAGES
