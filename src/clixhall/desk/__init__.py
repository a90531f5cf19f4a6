"""The tournament desk: stored events, forces checked against the library, and online tables."""
