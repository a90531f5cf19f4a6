"""Trees in English, so that a player sees what was understood.

A node gives its English by a method `english(self) -> str`, or by a function marked `@renders`.
"""

from clixhall.effects.english import deeds, nouns, standing, tests
from clixhall.effects.english.words import english, paragraph, renders, sentence

__all__ = ["deeds", "english", "nouns", "paragraph", "renders", "sentence", "standing", "tests"]
