"""Sentences for people, kept apart from the language that they are shown in."""

from clixhall.language.messages import InputError, Message, say

__all__ = ["InputError", "Message", "say"]
