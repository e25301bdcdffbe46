"""What the players stand on when a game is over."""
