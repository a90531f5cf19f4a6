"""Learning the game: lessons, scenarios, the reference, and the findings of the judge's page."""
