"""Practice: levels, problems, and what a child has mastered."""
