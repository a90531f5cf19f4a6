"""What the last release offered still holds. interface.txt is made again only for a release."""

import re
from pathlib import Path

from scripts.interface import interface

ROOT = Path(__file__).parents[2]
PAGES = {"python": "api.md", "command": "commands.md"}
LINES = (ROOT / "tests/formats/interface.txt").read_text("utf-8").splitlines()
RELEASED = {name: parts.split() for name, _, parts in (line.partition(":") for line in LINES)}


def breaches(before, now):
    for name, parts in before.items():
        if name not in now:
            yield f"{name} is gone"
            continue
        yield from (f"{name} has lost {part}" for part in parts if not {part, f"[{part}]"} & {*now[name]})
        yield from (f"{name} now needs {part}" for part in now[name] if part[0] != "[" and part not in parts)
        if name.startswith(("python", "stored")) and now[name][: len(parts)] != parts:
            yield f"{name} has changed its order"


def test_nothing_that_was_released_is_gone_or_needs_more():
    now = interface()
    assert list(breaches(RELEASED, now)) == []
    assert [name for name in now if name.startswith("python") and name not in RELEASED] == []


def test_each_kind_of_breach_is_noticed():
    before = {"python f()": ["a", "[b=1]"], "command c": ["[--json]"], "route GET /": []}
    now = {"python f()": ["[b=1]", "a"], "command c": ["file"]}
    assert list(breaches(before, now)) == [
        "python f() has changed its order",
        "command c has lost [--json]",
        "command c now needs file",
        "route GET / is gone",
    ]


def test_the_manual_names_all_of_the_python_interface_and_every_flag():
    manual = {kind: (ROOT / "docs" / page).read_text("utf-8") for kind, page in PAGES.items()}
    for name, parts in RELEASED.items():
        if (kind := name.split()[0]) in manual:
            words = re.findall(r"\w+", name)[1:] + [part.strip("[]").partition("=")[0] for part in parts]
            wanted = [word for word in words if kind == "python" or word[0] == "-" or word in name]
            assert [word for word in wanted if word not in manual[kind]] == [], name
