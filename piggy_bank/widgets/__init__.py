"""The pieces that scenes share, each with its own motion."""
