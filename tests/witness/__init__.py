"""A witness watches and listens as the game is played, and fails when any two things disagree.

It does its own arithmetic, on what is drawn and on the English that is said.
"""
