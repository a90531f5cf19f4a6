"""A game with people at it: seats, standing orders, consent, clocks, chat and the computer's turns."""
