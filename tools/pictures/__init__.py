"""Drawing the game to files, to look at."""
