"""Wiring, and the one loop."""
