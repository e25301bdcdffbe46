"""What the game says, apart from when and how it is played."""
