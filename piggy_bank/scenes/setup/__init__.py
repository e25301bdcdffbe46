"""Choosing who plays, which game, and with what."""
