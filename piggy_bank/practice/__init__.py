"""Practice: skills, problems, strategies, and what a child has shown."""
