"""Things to tap, and the ways of asking for a tap."""
