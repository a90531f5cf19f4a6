"""Standard powers, team abilities, keyphrases and basic actions. Parameters carry edition differences."""
