"""A file for each activity, with all that it says."""
