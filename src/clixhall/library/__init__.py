"""The units and maps that a player has: importing, searching, team lists and force legality."""
