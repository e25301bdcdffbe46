"""Telling the grown-up why the game has stopped, or will not start."""

import sys
import textwrap
from contextlib import suppress
from time import monotonic

import pygame

from piggy_bank.app.application import FONT, language_for
from piggy_bank.app.error_log import log
from piggy_bank.family.settings import Settings
from piggy_bank.speech.language import Language
from piggy_bank.stage.image import AssetError
from piggy_bank.stage.window import NoDisplayError, open_display
from piggy_bank.storage.found import find
from piggy_bank.storage.store import Store
from piggy_bank.widgets import palette

NOTICE_SIZE, NOTICE_SECONDS = (560, 160), 2.5
LINE_LENGTH = 72
"""A message box on Linux does not wrap its text."""


def explain(error: BaseException, store: Store) -> None:
    """Log `error`, and say what it means in a box that waits to be read."""
    _ = _language(store).gettext
    log_file = log(error, store.folder)
    if isinstance(error, NoDisplayError):
        cause = _("Piggy Bank cannot open its window. It needs a desktop with a screen.")
        paragraphs = [cause, str(error)]
    elif isinstance(error, AssetError):
        cause = _("Piggy Bank cannot go on, because this file is missing or damaged:")
        cure = _("Installing the game again will mend it. Saved progress is kept.")
        paragraphs = [cause, str(error.path), cure]
    else:
        cause = _("Sorry! Something went wrong, and Piggy Bank has to close.")
        cure = _("Start it again to carry on from the last saved move.")
        paragraphs = [cause, cure, f"{type(error).__name__}: {error}"[: 3 * LINE_LENGTH]]
        if log_file:
            paragraphs += [_("The details are in this file:"), str(log_file)]
    _print("\n".join(paragraphs))
    _show_box(_("Piggy Bank"), paragraphs)


def say_already_open(store: Store) -> None:
    """An extra double-click is a child's doing, so this notice goes away by itself."""
    _ = _language(store).gettext
    message = _("Piggy Bank is already open.")
    _print(message)
    with suppress(NoDisplayError, pygame.error, OSError):
        _show_notice(_("Piggy Bank"), message)


def _language(store: Store) -> Language:
    """Only a look at the save: it may be another copy's, or the very thing that failed."""
    save = find(store.path).save
    return language_for(save.family.settings if save else Settings())


def _print(message: str) -> None:
    with suppress(OSError):  # a console that has been closed
        print(message, file=sys.stderr, flush=True)


def _show_box(title: str, paragraphs: list[str]) -> None:
    wrap = textwrap.TextWrapper(LINE_LENGTH, break_long_words=False, break_on_hyphens=False).fill
    # A path may hold bytes that are not text.
    text = "\n\n".join(map(wrap, paragraphs)).encode(errors="replace").decode()
    with suppress(pygame.error):  # with no display, the console has to do
        pygame.display.message_box(title, text.replace("\0", ""), message_type="error")


def _show_notice(title: str, message: str) -> None:
    open_display()
    font = pygame.Font(FONT, 32)
    font.align = pygame.FONT_CENTER
    words = font.render(message, True, palette.PLUM, wraplength=NOTICE_SIZE[0] - 40)
    window = pygame.Window(title, NOTICE_SIZE)
    until = monotonic() + NOTICE_SECONDS
    while monotonic() < until and pygame.event.wait(100).type != pygame.QUIT:
        surface = window.get_surface()
        surface.fill(palette.CREAM)
        surface.blit(words, words.get_rect(center=surface.get_rect().center))
        window.flip()
    window.destroy()
