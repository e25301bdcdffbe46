"""A child's three questions: how is it going, what is hard, and what can we do?"""
