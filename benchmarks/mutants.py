"""The small changes that mutation.py makes to a module's syntax tree."""

import ast
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from typing import Any

OPERATORS: dict[type[ast.AST], Any] = {
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq,
    ast.Is: ast.IsNot, ast.IsNot: ast.Is, ast.In: ast.NotIn, ast.NotIn: ast.In, ast.And: ast.Or,
    ast.Or: ast.And, ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.FloorDiv: ast.Mult,
    ast.BitAnd: ast.BitOr, ast.BitOr: ast.BitAnd,
}  # fmt: skip
OPPOSITES = (
    ("min", "max"), ("any", "all"), ("CLOSE", "RANGE"), ("OPPOSING", "FRIENDLY"),
    ("ADJACENT_FOES", "ADJACENT_FRIENDS"),
)  # fmt: skip
NAMES = {one: other for pair in OPPOSITES for one, other in (pair, pair[::-1])}
LISTS = {
    "ability": 2, "basic": 2, "combat": 2, "keyphrase": 2, "_rules": 2, "during": 1, "both": 0, "all_of": 0,
    "steps": 0, "grants": 0, "_safeguards": 0,
}  # fmt: skip
"""The calls that take a list of effects, conditions or verbs, and the argument at which it starts."""
UNTOUCHED = ("annotation", "returns", "decorator_list", "bases", "defaults", "kw_defaults")


@dataclass(eq=False)
class Mutant:
    path: str
    top: ast.stmt
    """The module's own statement that holds it."""
    lines: range
    """A test that runs one of these lines may notice it."""
    node: Any
    replacement: ast.AST

    @property
    def is_data(self) -> bool:
        return isinstance(self.top, ast.Assign | ast.AnnAssign)

    @property
    def description(self) -> str:
        """The old and the new text, less what they share at each end."""
        old, new = ast.unparse(self.node).split(), ast.unparse(self.replacement).split()
        while len(old) > 12 and old[:3] == new[:3]:
            old, new = old[1:], new[1:]
        while len(old) > 12 and old[-3:] == new[-3:]:
            old, new = old[:-1], new[:-1]
        return f"{' '.join(old)[:140]}  ->  {' '.join(new)[:100]}"

    def overlaps(self, other: "Mutant") -> bool:
        return self.path == other.path and not set(self.lines).isdisjoint(other.lines)

    def apply(self) -> None:
        parts = vars(ast.copy_location(self.replacement, self.node)).copy()
        self.node.__class__ = type(self.replacement)
        vars(self.node).update(parts)


def changed(node: ast.AST, **parts: Any) -> ast.AST:
    vars(twin := copy(node)).update(parts)
    return twin


def each_left_out(items: list[Any], start: int = 0) -> Iterator[list[Any]]:
    return (items[:n] + items[n + 1 :] for n in range(start, len(items)))


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Compare(ops=[first, *rest]):
            yield changed(node, ops=[OPERATORS[type(first)](), *rest])
        case ast.BoolOp(op=operator, values=values):
            yield changed(node, op=OPERATORS[type(operator)]())
            for rest in each_left_out(values):
                yield changed(node, values=rest) if len(rest) > 1 else rest[0]
        case ast.BinOp(op=operator) | ast.AugAssign(op=operator) if type(operator) in OPERATORS:
            yield changed(node, op=OPERATORS[type(operator)]())
        case ast.UnaryOp(operand=operand) | ast.Call(func=ast.Name(id="Not" | "Except"), args=[operand]):
            yield operand
        case ast.IfExp(body=body, orelse=orelse):
            yield from (body, orelse)
        case ast.Constant(value=int(value)):
            yield ast.Constant(not value if isinstance(value, bool) else value + 1)
        case ast.Name(id=name, ctx=ast.Load()) if name in NAMES:
            yield changed(node, id=NAMES[name])
        case ast.Call(func=ast.Name(id=name), args=args) if name in LISTS:
            yield from (changed(node, args=rest) for rest in each_left_out(args, LISTS[name]))
        case ast.Expr(value=ast.Call() | ast.Await()) | ast.Continue() | ast.Break() | ast.Raise():
            yield ast.Pass()
        case ast.If(body=[ast.Return()], orelse=[]):
            yield ast.Pass()


def is_left_alone(node: ast.AST, parent: ast.AST) -> bool:
    """Sentences, assertions, types and the defaults of fields are no rules."""
    match node:
        case ast.Call(func=ast.Name(id="say" | "verbatim")) | ast.Assert():
            return True
        case ast.Raise(exc=ast.Name(id="NotImplementedError")):
            return True
    return isinstance(parent, ast.ClassDef) and not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)


def mutants_in(path: str, tree: ast.Module) -> Iterator[Mutant]:
    def walk(node: Any, top: ast.stmt, first_line: int) -> Iterator[Mutant]:
        first_line = node.lineno if isinstance(node, ast.stmt) else first_line
        for replacement in replacements(node):
            last_line = node.test.end_lineno if isinstance(node, ast.If) else node.end_lineno
            yield Mutant(path, top, range(first_line, (last_line or first_line) + 1), node, replacement)
        for name, value in ast.iter_fields(node):
            for child in value if isinstance(value, list) else [value]:
                if name not in UNTOUCHED and isinstance(child, ast.AST) and not is_left_alone(child, node):
                    yield from walk(child, top, first_line)

    for top in tree.body:
        yield from walk(top, top, top.lineno)
