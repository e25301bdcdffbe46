"""The stall, where savings are spent."""
