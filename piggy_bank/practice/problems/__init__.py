"""A file for each activity: what it asks, what answers it, and how it is hinted at."""
