"""Which clip or effect is heard, how loud, and when."""
