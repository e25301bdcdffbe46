"""The grown-ups' corner and its gate: the only screens that must be read."""
