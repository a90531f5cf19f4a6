"""No request makes the server fail. Requests are made from /openapi.json, so a new route is tried too."""

import json
from itertools import cycle
from urllib.parse import quote, urlencode

from clixhall.library import starter
from clixhall.library.unit_format import write_unit
from clixhall.model.codec import encode
from clixhall.server.settings import Limits
from tests.fixtures.damage import fuzz
from tests.fixtures.games import ATTACK, DUEL, SMALL_FORCES, open_duel
from tests.fixtures.libraries import grid

SQUARE = "hall/lantern_square"
MAP = encode(starter.maps()[SQUARE]) | {"walls": [{"edge": "A1-A2"}], "labels": []}
UNIT = write_unit(starter.cards()["hall001"]) | {"unit_id": "own1", "set_id": "own"}
SITUATION = DUEL | {"dice": [3, 4], "steps": [ATTACK]}
ADD = {"is": "AddFigure", "card": encode(starter.cards()["hall006"]), "at": "E5"}
SHEET = "round,player,opponent,points,opponent_points,winner\n1,Ada,Bo,10,20,Bo\n1,Cy,Di,,,"
FITTING = {
    "a": SMALL_FORCES[0], "b": "mirror", "force": SMALL_FORCES[0], "rival": SMALL_FORCES[1], "map": SQUARE,
    "maps": [SQUARE], "unit": "hall001", "unit_id": "hall001", "set_id": "hall", "chapter_id": "first-game",
    "folder": "hall", "index": 0, "side": 0, "figure": "bruiser", "target": "guard", "end": "B3",
    "points": 150, "ability": "probability_control",
    "situation": SITUATION, "text": "hall001 75\n2x hall017", "names": "Ed\nFlo", "sheet": SHEET,
    "notation": "grant(charge)", "wording": "Charge.", "lists": ["hall001"], "contents": "hall001",
    "seats": [{"force": force, "player": "human", "team": n} for n, force in enumerate(SMALL_FORCES)],
    "units": [["hall001", "A1"]], "plan": ATTACK, "players": [1, 2], "date": "", "dated": "2021-01-01",
    "adjustment": {"figure": "guard", "verb": ADD}, "answer": None, "script": None,
    "steps": [{"is": "Act", "figure": "bruiser", "action": "close"}], "scenario": {"name": "beginners"},
}  # fmt: skip
"""Values that get a request past its first checks, by the name of their field."""
BODIES = {
    "/api/judge/write": SITUATION,
    "/api/judge/read": {"text": json.dumps(SITUATION)},
    "/api/maps": MAP,
    "/api/maps/write": MAP,
    "/api/maps/read": grid(),
    "/api/maps/own/{map_id}": MAP,
    "/api/maps/{folder}/{name}/counts-as": {"special": "water"},
    "/api/units": UNIT,
    "/api/units/preview": UNIT,
    "/api/units/{unit_id}": UNIT,
    "/api/collection": {"hall001": 2},
    "/api/judge/map": {
        "rows": ["..", ".h"],
        "elevation": ["12", "11"],
        "ramps": ["A1-B1"],
        "walls": ["A1-A2"],
    },
}
"""For the routes whose schema says little."""


class Requests:
    def __init__(self, client):
        self.client, self.document = client, client.app.openapi()
        self.ids = {}

    def furnish(self):
        """Something fresh for each kind of id to name."""

        def made(path, body):
            return self.client.post(path, json=body).raise_for_status().json()

        self.ids = {
            "game_id": open_duel(self.client.app.state.tables),
            "event_id": made("/api/events", {"settings": {"name": "Night"}, "sheet": SHEET})["id"],
            "team_id": made("/api/teams", {})["id"],
            "format_id": made("/api/formats", {"name": "Club", "dated": "2021-01-01"})["id"],
            "map_id": made("/api/maps", MAP)["map"]["id"].removeprefix("own/"),
        }

    def example(self, schema, name, random):
        if "$ref" in schema:
            return self.example(
                self.document["components"]["schemas"][schema["$ref"].split("/")[-1]], name, random
            )
        if name in (known := FITTING | self.ids):
            return known[name]
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self.example(random.choice(options), name, random)
        if "const" in schema or "enum" in schema:
            return random.choice(schema.get("enum") or [schema["const"]])
        if "properties" in schema:
            return {
                key: self.example(part, key, random)
                for key, part in schema["properties"].items()
                if key in schema.get("required", ()) or random.random() < 3 / len(schema["properties"])
            }
        if schema.get("type") == "array":
            parts = schema.get("prefixItems") or [schema["items"]]
            return [self.example(part, "", random) for part in parts]
        plain = {
            "string": "Moth",
            "integer": 1,
            "number": 1.5,
            "boolean": random.random() < 0.5,
            "object": {},
        }
        return schema.get("default") or plain.get(schema.get("type"))

    def send(self, method, path, operation, damage):
        request = {"path": {}, "query": {}}
        for each in operation.get("parameters", ()):
            if each["required"] or damage.random() < 2 / len(operation["parameters"]):
                request[each["in"]][each["name"]] = self.example(each["schema"], each["name"], damage)
        if "{folder}" in path:
            request["path"]["name"] = "lantern_square"
        if path in BODIES and method not in ("get", "delete"):
            request["body"] = BODIES[path]
        for content in operation.get("requestBody", {}).get("content", {}).values():
            request.setdefault("body", self.example(content["schema"], "", damage))
        if "seq" in request.get("body", ()):
            request["body"]["seq"] = self.client.app.state.tables.sheet(self.ids["game_id"]).seq
        values = {
            f"{part} {key}": value for part in ("path", "query") for key, value in request[part].items()
        }
        values = damage.to_value(values | {"body": request["body"]} if "body" in request else values)
        damage.done.append(f"{method} {path} {values}"[:400])
        url = path.format_map(
            {
                name: quote(str(values.get(f"path {name}", "x")), errors="surrogatepass")
                for name in request["path"]
            }
        )
        query = {key[6:]: value for key, value in values.items() if key.startswith("query ")}
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": "Bearer seat-0"} if "/games/" in url else {}
        )
        body = json.dumps(values["body"]).encode() if "body" in values else b""
        url += "?" + urlencode(query, True, errors="surrogatepass")
        return self.client.request(method, url, content=body, headers=headers)


def test_every_route_answers_damaged_requests_with_a_result_or_a_sentence(database_url, make_client):
    client = make_client(limits=Limits(simulations=0))
    requests = Requests(client)
    routes = [
        (method, path, operation)
        for path, operations in requests.document["paths"].items()
        for method, operation in operations.items()
        if "parameters" in operation or "requestBody" in operation or path in BODIES
    ]
    routes.sort(key=lambda each: each[0] == "delete" or each[1].endswith("/concession"))
    turns = cycle(routes)

    def attempt(damage):
        if (route := next(turns)) is routes[0]:
            requests.furnish()
        reply = requests.send(*route, damage)
        assert reply.status_code < 500
        assert reply.status_code < 400 or isinstance(reply.json()["detail"], str)

    fuzz(attempt, len(routes))
