"""The few pieces that every activity is made from."""
