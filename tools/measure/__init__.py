"""The tools behind the figures in the docs."""
