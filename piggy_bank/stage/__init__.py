"""Window, drawing, time, input and sound. Nothing here knows this game."""
