"""What the activities of one place, or of one sort, have in common."""
