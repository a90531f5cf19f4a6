"""Walking and rewriting trees of records."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from clixhall.model.records import Record

T = TypeVar("T")


def _parts(record: Record) -> list[Any]:
    values = record.__dict__
    return [values[name] for name in record.__dataclass_fields__ if name in values]


def walk(tree: object) -> Iterator[object]:
    """Every record and plain value in a tree, parents first."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, tuple):
            waiting += node[::-1]
            continue
        yield node
        if isinstance(node, Record):
            waiting += _parts(node)[::-1]


def find(tree: object, kind: type[T]) -> list[T]:
    return [node for node in walk(tree) if isinstance(node, kind)]


def contains(tree: object, *kinds: type) -> bool:
    return any(isinstance(node, kinds) for node in walk(tree))


def with_children(tree: T, change: Callable[[Any], Any]) -> T:
    """A record or tuple with each of its parts changed, in order."""
    found: Any = tree
    if isinstance(tree, tuple):
        found = tuple(map(change, tree))
    elif isinstance(tree, Record):
        found = type(tree)(*map(change, _parts(tree)))
    return found  # type: ignore[no-any-return]


def rewrite(tree: T, change: Callable[[Any], Any]) -> T:
    """Change every part of a tree, children first."""
    return change(with_children(tree, lambda part: rewrite(part, change)))  # type: ignore[no-any-return]


def substitute(tree: T, old: object, new: object) -> T:
    return rewrite(tree, lambda node: new if type(node) is type(old) and node == old else node)
