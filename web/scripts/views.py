"""Prints an OpenAPI document of the views of a game, for `npm run types`."""

import importlib
import json
import pkgutil

from pydantic import TypeAdapter
from typing_extensions import is_typeddict

import clixhall.play

AROUND_A_GAME = (
    "table.views", "table.chat", "server.replies", "server.opening", "server.routes.lobby",
    "server.routes.replays", "server.routes.previews", "server.routes.start",
)  # fmt: skip

names = [*(f"play.{found.name}" for found in pkgutil.iter_modules(clixhall.play.__path__)), *AROUND_A_GAME]
modules = [importlib.import_module(f"clixhall.{name}") for name in names]
views = {
    name: view
    for module in modules
    for name, view in vars(module).items()
    if is_typeddict(view) and view.__module__ == module.__name__
}
_, schemas = TypeAdapter.json_schemas(
    [(name, "serialization", TypeAdapter(view)) for name, view in views.items()],
    ref_template="#/components/schemas/{model}",
)
for schema in schemas["$defs"].values():
    for field in schema.get("properties", {}).values():
        field.pop("title", None)
print(json.dumps({"openapi": "3.1.0", "info": {}, "components": {"schemas": schemas["$defs"]}}))
