"""The matchup simulator: batches of computer games, and what they show."""
