"""The rules of the game: immutable values and pure functions."""
