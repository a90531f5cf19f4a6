"""Print what a release promises to keep: python -m scripts.interface > tests/formats/interface.txt

Each line is a name and its parts. A part in brackets is optional.
"""

import inspect
import json
import pkgutil
from collections.abc import Iterator
from dataclasses import MISSING, Field, fields, is_dataclass
from enum import Enum
from importlib import import_module
from typing import Any, get_args, get_type_hints

import typer

from clixhall import api, cli
from clixhall.api.environment import env
from clixhall.learn.openings import Placement
from clixhall.learn.scripts import Script
from clixhall.library.drafts import TeamDraft
from clixhall.library.formats import Format
from clixhall.model.codec import encode
from clixhall.model.records import Variant
from clixhall.play.saves import Save, load_vocabulary
from clixhall.server.app import create_app
from clixhall.table.sheet import Sheet
from clixhall.tournament.records import Event

Line = tuple[str, list[str]]
OPAQUE = {"Bot": [], "InputError": [], "Force": ["name", "points"], "GameMap": ["name", "width", "height"]}
"""Of these, only the attributes listed are public."""
STORED = (Save, Sheet, Event, TeamDraft, Format, Placement, Script)
NOT_STORED = ("tests", "clixhall.cardtext", "clixhall.ai")


def _part(name: str, is_required: bool) -> str:
    return name if is_required else f"[{name}]"


def _parameters(function: Any) -> list[str]:
    return [
        each.name if each.default is each.empty else f"[{each.name}={each.default!r}]".replace(" ", "")
        for each in inspect.signature(function).parameters.values()
        if each.name != "self"
    ]


def python() -> Iterator[Line]:
    yield "python environment.env()", _parameters(env)
    for name in api.__all__:
        thing = getattr(api, name)
        if name in OPAQUE:
            yield (
                f"python {name}",
                [each for each in OPAQUE[name] if each in {*dir(thing), *thing.__annotations__}],
            )
        elif is_dataclass(thing):
            yield f"python {name}", [f"[{each.name}]" for each in fields(thing) if each.name[0] != "_"]
        else:
            yield f"python {name}()", _parameters(thing)
            for key in (key for key in vars(thing) if key[0] != "_"):
                if callable(member := getattr(thing, key)):
                    yield f"python {name}.{key}()", _parameters(member)
                else:
                    yield f"python {name}.{key}", []


def commands() -> Iterator[Line]:
    for module in pkgutil.iter_modules(cli.__path__):
        if module.name[0] != "_":
            app = import_module(f"clixhall.cli.{module.name}").app
            app._add_completion = False
            command = typer.main.get_command(app)
            for name, each in getattr(command, "commands", {"": command}).items():
                flags = [
                    _part(word, part.required)
                    for part in each.params
                    for word in part.opts + part.secondary_opts
                ]
                yield f"command {module.name.rstrip('_')} {name}".strip(), flags


def _keys(schema: dict[str, Any], known: dict[str, Any], depth: int) -> Iterator[tuple[str, bool]]:
    """The dotted keys of a JSON value, and whether each is required of the value itself."""
    schema = known[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    for option in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), *filter(None, [schema.get("items")])):
        yield from ((key, False) for key, _ in _keys(option, known, depth))
    for key, part in schema.get("properties", {}).items() if depth else ():
        yield key, key in schema.get("required", ())
        yield from (
            (f"{key}={each}", False) for each in part.get("enum") or filter(None, [part.get("const")])
        )
        yield from ((f"{key}.{inner}", False) for inner, _ in _keys(part, known, depth - 1))


def routes() -> Iterator[Line]:
    app = create_app()
    app.state.database.close()
    document = app.openapi()

    def keys(message: dict[str, Any]) -> dict[str, bool]:
        schema = message.get("content", {}).get("application/json", {}).get("schema", {})
        return dict(_keys(schema, document["components"]["schemas"], depth=2))

    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            query = {
                f"?{each['name']}": each["required"]
                for each in operation.get("parameters", ())
                if each["in"] == "query"
            }
            taken = query | keys(operation.get("requestBody", {}))
            status, reply = min(operation["responses"].items())
            parts = [*(_part(*each) for each in taken.items()), f"->{status}"]
            yield f"route {method.upper()} {path}", parts + [f"[->{key}]" for key in keys(reply)]


def _field(field: Field[Any]) -> str:
    """Its default is part of the format, since a field that has it is left out."""
    if field.default is MISSING:
        return field.name
    return f"[{field.name}={json.dumps(encode(field.default))}]".replace(" ", "")


def stored() -> Iterator[Line]:
    """A field or a value may be added, but none renamed; readings also give fields by their order."""
    load_vocabulary()
    waiting: list[Any] = list(STORED)
    seen = set()
    while waiting:
        waiting += get_args(kind := waiting.pop())
        if not isinstance(kind, type) or kind in seen or kind.__module__.startswith(NOT_STORED):
            continue
        seen.add(kind)
        package = kind.__module__.removeprefix("clixhall.").partition(".")[0]
        name = kind.__name__ if issubclass(kind, Variant) else f"{package}.{kind.__name__}"
        if issubclass(kind, Enum):
            yield f"stored {name}", [f"[{each.value}]" for each in kind]
        elif is_dataclass(kind):
            hints = get_type_hints(kind)
            waiting += [*(hints[each.name] for each in fields(kind)), *kind.__subclasses__()]
            yield f"stored {name}", list(map(_field, fields(kind)))


def interface() -> dict[str, list[str]]:
    return dict(sorted((*python(), *commands(), *routes(), *stored())))


if __name__ == "__main__":
    for name, parts in interface().items():
        print(f"{name}:", *parts)
