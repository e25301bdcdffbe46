"""Practice: a sitting of spoken problems."""
