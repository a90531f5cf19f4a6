"""Situation files: a small position, its dice and its steps, played through the same engine as a game."""
