"""The deck to print, from the pictures and the decks of the game itself."""
