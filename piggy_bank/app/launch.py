"""One run of the game, from taking the save to letting it go."""

import threading
from contextlib import closing, suppress

import pygame

from piggy_bank.app.application import Application
from piggy_bank.app.options import Options
from piggy_bank.storage.folder import default_folder
from piggy_bank.storage.store import Store


def launch(options: Options) -> int:
    """Give the exit status. What only a failure needs is imported late, to start sooner."""
    store = Store(options.data_dir or default_folder())
    if not store.lock():
        from piggy_bank.app.failures import say_already_open

        say_already_open(store)
        return 0
    # Closed before any message box, so that all is saved and a new copy can start.
    with closing(store):
        errors = _play(options, store)
    if errors:
        from piggy_bank.app.failures import explain

        explain(errors[0], store)
    return 1 if errors else 0


def _play(options: Options, store: Store) -> list[BaseException]:
    """Run until the window is closed or any thread fails, and give what went wrong."""
    errors: list[BaseException] = []

    def stop(failure: threading.ExceptHookArgs) -> None:
        errors.append(failure.exc_value or failure.exc_type())
        with suppress(pygame.error):  # the window may have gone already
            pygame.event.post(pygame.Event(pygame.QUIT))

    threading.excepthook = stop
    try:
        with closing(Application(options, store)) as application, suppress(KeyboardInterrupt):
            application.run()
    except Exception as error:
        errors.append(error)
    return errors
