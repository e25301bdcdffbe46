"""Captions, celebrations and other things that are only looked at."""
