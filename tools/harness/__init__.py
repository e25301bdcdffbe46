"""Ways to drive the game and to watch it, in this process or as a real one."""
