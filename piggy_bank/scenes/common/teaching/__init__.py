"""Putting a problem to a child, in the same way at the table as in practice."""
