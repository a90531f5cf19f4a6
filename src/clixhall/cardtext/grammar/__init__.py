"""The grammar. Every module in this folder adds its rules to it, and is found by listing the folder."""

import importlib
import pkgutil
from functools import cache

from clixhall.cardtext.parser import Grammar

GRAMMAR = Grammar()
rule, phrases, same = GRAMMAR.rule, GRAMMAR.phrases, GRAMMAR.same


@cache
def load() -> Grammar:
    for module in pkgutil.walk_packages(__path__, f"{__name__}."):
        importlib.import_module(module.name)
    return GRAMMAR
