"""Faces, bodies and small creatures."""
