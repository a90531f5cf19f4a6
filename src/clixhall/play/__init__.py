"""Matches: answering, forking and rewinding; plans, dice, saves, and what each seat sees."""
