"""One run of the game, from taking the save to letting it go."""

from contextlib import closing

from piggy_bank.app.application import Application
from piggy_bank.app.options import Options
from piggy_bank.storage.folder import default_folder
from piggy_bank.storage.store import Store


def launch(options: Options) -> int:
    """Give the exit status."""
    store = Store(options.data_dir or default_folder())
    if not store.lock():
        return 0
    with closing(Application(options, store)) as application:
        application.run()
    return 0
