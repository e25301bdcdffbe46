"""The things that a child owns, their savings, and the evening light."""
