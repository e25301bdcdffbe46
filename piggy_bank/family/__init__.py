"""The people who play, with their settings, seats and things."""
