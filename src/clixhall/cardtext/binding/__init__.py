"""Binding references: pronouns, parts in an attack, rolls and choices. One that does not bind is unread.

A verb tells what it binds by a class attribute `gives`, such as `("figure:generated", "number:roll")`.
The first figure that it gives is then what "it" and "that character" mean.
"""

from clixhall.cardtext.binding.occasions import enter
from clixhall.cardtext.binding.scope import Scope
from clixhall.cardtext.binding.statements import bind

__all__ = ["Scope", "bind", "enter"]
