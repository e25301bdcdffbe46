"""A child's own farm, with its wardrobe and its free bank."""
