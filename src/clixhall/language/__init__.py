"""Sentences for people, kept apart from the language that they are shown in."""

from clixhall.language.messages import InputError, Message, about, naming, say

__all__ = ["InputError", "Message", "about", "naming", "say"]
