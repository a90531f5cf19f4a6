"""Squares, terrain, movement and lines of fire. Knows no figures and no powers."""
