"""The bank, the cards and all else that lies on the table."""
