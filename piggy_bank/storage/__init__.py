"""What is remembered between starts: settings, people and the game in progress."""
