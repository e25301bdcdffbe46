"""The save as files: lock, read, migrate, write."""
