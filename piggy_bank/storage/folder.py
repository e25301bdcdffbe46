"""Where the save lives."""

from pathlib import Path


def default_folder() -> Path:
    """The platform's folder for this user's data. It need not exist yet."""
    from platformdirs import user_data_path  # here, so that `--data-dir` does not pay for it

    return user_data_path("piggy-bank", appauthor=False)
