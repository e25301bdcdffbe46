"""Whether anyone is at the window. While nobody is, the game stands still and is silent."""

import pygame

from piggy_bank.sound.soundtrack import Soundtrack
from piggy_bank.stage.director import Director
from piggy_bank.stage.window import Window

MUSIC_LINGERS = 24
"""Seconds after the last input. Left alone, the game then comes wholly to rest."""
SWITCH_SECONDS = 1.5
"""Some desktops take the focus away for a moment as a window enters or leaves full screen."""

PRESSES = pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN
LEAVING = pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED
# A press counts too, so that a desktop that never reports the focus cannot leave the game deaf.
RETURNING = pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, *PRESSES


class Presence:
    def __init__(self, window: Window, director: Director, soundtrack: Soundtrack) -> None:
        self.away = self.minimised = False
        self._window, self._director, self._soundtrack = window, director, soundtrack
        self._left_alone = self._mouse_still = self._switch_left = 0.0
        self._full_screen = window.full_screen
        self._pause_due = False

    @property
    def music_wanted(self) -> bool:
        return not self.away and self._left_alone < MUSIC_LINGERS

    @property
    def at_rest(self) -> bool:
        """Nobody has stirred for a good while, and the game only waits for them."""
        unattended = min(self._left_alone, self._mouse_still) > MUSIC_LINGERS
        return self.minimised or (unattended and self._soundtrack.quiet)

    @property
    def speaking(self) -> bool:
        return not self.away and self._director.scene.voice.saying is not None

    def handle(self, event: pygame.Event) -> None:
        if self._window.full_screen != self._full_screen:
            self._full_screen, self._switch_left = self._window.full_screen, SWITCH_SECONDS
        if event.type == pygame.AUDIODEVICEREMOVED:
            # SDL numbers only a device that is open, and gives 0 for any other.
            if event.which and not event.iscapture:
                self._replace_speaker()
        elif event.type in LEAVING:
            self.minimised |= event.type == pygame.WINDOWMINIMIZED
            self._leave()
        elif event.type in RETURNING:
            self._return()
        elif event.type == pygame.MOUSEMOTION:
            self._mouse_still = 0

    def advance(self, seconds: float) -> None:
        self._left_alone += seconds
        self._mouse_still += seconds
        self._switch_left -= seconds
        self._pause_if_due()
        self._tend_speaker()

    def _tend_speaker(self) -> None:
        mixer, scene = self._soundtrack.mixer, self._director.scene
        if not self.away and mixer.keep_trying():
            if self.speaking:
                scene.voice.resume()
            else:
                scene.say_again()
        elif self.at_rest:
            mixer.rest()
        elif not self.away:
            mixer.wake()

    def _replace_speaker(self) -> None:
        """Headphones have been pulled out, perhaps in the middle of a total: say it again."""
        if self._soundtrack.mixer.replace_device() and self.speaking:
            self._director.scene.voice.resume()

    def _leave(self) -> None:
        if not self.away:
            self.away = self._pause_due = True
            self._director.scene.voice.hold()
            self._soundtrack.stop()
        self._pause_if_due()

    def _pause_if_due(self) -> None:
        """The game already stands still. A pause keeps it so when the window is returned to."""
        if self._pause_due and (self.minimised or self._switch_left <= 0):
            self._pause_due = False
            self._director.look_away()
            self._director.scene.voice.hold()

    def _return(self) -> None:
        if self.away:
            self._director.scene.voice.resume()
        self.away = self.minimised = self._pause_due = False
        self._left_alone = 0
