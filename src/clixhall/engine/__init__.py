"""The procedures of the game, and the hooks by which abilities take part in them. Names no power."""
