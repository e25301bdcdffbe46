"""Renders the game's voice with Kokoro and checks it with Whisper. See docs/voice.md."""

from platformdirs import user_cache_path

CACHE = user_cache_path("piggy-bank-voice")
"""Models and transcripts, which are large or can be made again."""
