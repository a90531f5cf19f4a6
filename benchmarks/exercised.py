"""Which of the effect vocabulary the tests exercise in play, by way of a card's text.

python benchmarks/exercised.py [TEST PATH]...

A node counts once the engine has run or asked it for a text, and a moment once it has set a text off.
"""

import sys
from collections import defaultdict
from pathlib import Path

import pytest

from clixhall.cardtext import grammar
from clixhall.cardtext.readings.vocabulary import words
from clixhall.engine import windows
from clixhall.engine.nodes import Amount, Condition, Selector, Verb
from clixhall.engine.terms import Moment

TESTS = ("tests/effects", "tests/elements", "tests/cardtext")
METHODS = {Verb: ("run",), Condition: ("holds",), Selector: ("matches", "select"), Amount: ("value",)}
REPLACED_IN_COMPILING = ("Listed", "AllListed")
met = set()


def note(what, ctx):
    if any(ability.startswith("text:") for ability in ctx.chain):
        met.add(what)


def watch(kind, name):
    method = getattr(kind, name)

    def watched(node, game, ctx, *more):
        note(type(node), ctx)
        return method(node, game, ctx, *more)

    setattr(kind, name, watched)


def watch_moments():
    start = windows._start

    def watched(game, listener):
        note(listener.hook.moment, listener.ctx)
        return start(game, listener)

    windows._start = watched


def main(paths):
    grammar.load()
    families = defaultdict(list, moments=list(Moment))
    for kind in (kind for kind in words().values() if kind.__name__ not in REPLACED_IN_COMPILING):
        for family in (family for family in METHODS if issubclass(kind, family)):
            families[f"{family.__name__.lower()}s"].append(kind)
            for name in METHODS[family]:
                watch(kind, name)
    watch_moments()
    sys.path.insert(0, str(Path(__file__).parent.parent))
    status = pytest.main(["-q", *paths])
    for family, members in families.items():
        missing = [getattr(each, "__name__", each) for each in members if each not in met]
        print(f"{family}: {len(members) - len(missing)} of {len(members)}", *missing)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or TESTS))
