"""Printed cards and maps, forces, the state of a game, and the events that change it."""
