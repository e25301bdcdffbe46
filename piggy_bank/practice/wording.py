"""Written English that is translated where it is shown, not where it is kept."""


def N_(text: str) -> str:  # noqa: N802 (the name that Babel looks for)
    """Mark `text` for the catalogue, and leave it as it is."""
    return text
