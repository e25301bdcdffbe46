"""Choosing who plays, and meeting someone new. Choosing never changes anyone."""
