"""Time the import, and searches on the library and on one ten times its size.

python benchmarks/library.py DATA_FOLDER
"""

import json
import os
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from fastapi.testclient import TestClient
from sqlalchemy import insert, select

from clixhall.library import rows
from clixhall.library.importing import import_paths
from clixhall.library.summaries import UnitSummary
from clixhall.server.app import create_app
from clixhall.store import library as tables
from clixhall.store.database import Database, open_database

TYPED = (
    "batman",
    "can use probability control",
    "x-men soldier",
    '"after resolutions" heal',
    "btu005",
    "zzz",
)
SEARCHES = [
    *({"q": text[:length]} for text in TYPED for length in range(1, len(text) + 1)),
    {},
    {"sort": "name"},
    {"sort": "attack", "type": "character"},
    {"power": ["outwit", "running_shot"], "first_click": True},
    {"points_min": 40, "points_max": 60, "sort": "points"},
    {"year_from": 2021, "team": "x_men", "range_min": 6},
    {"keyword": ["Avengers", "Soldier"], "attack": 11, "size": "standard"},
    {"q": "man", "format": "since-2021", "defense": 18},
]
PAGES = {
    "search alone": {"limit": 0},
    "with 24 new cards, as the page first asks": {"unread": True},
    "then with their text compiled": {},
    "and once more": {},
}


def multiply(database: Database, times: int) -> None:
    """Store each unit again under other ids, in sets of their own."""
    with rows.changing(database) as connection:
        stored = connection.execute(select(tables.units)).mappings().all()
        for prefix in (f"c{copy}" for copy in range(1, times)):
            connection.execute(insert(tables.units), [renamed(dict(row), prefix) for row in stored])


def renamed(row: rows.Row, prefix: str) -> rows.Row:
    version, *fields = json.loads(row["summary"])
    unit, body = UnitSummary(*fields), json.loads(row["body"])
    ids = {"id": prefix + unit.id, "set_id": prefix + unit.set_id}
    summary = [version, *unit._replace(**ids)[: len(fields)]]
    return row | {"key": prefix + row["key"], "summary": rows.dump(summary), "body": rows.dump(body | ids)}


def time_searches() -> None:
    """Whole requests, in CPU time."""
    with TestClient(create_app(), base_url="http://127.0.0.1") as client:
        started = time.process_time()
        client.get("/api/units?limit=1&q=a").raise_for_status()
        print(f"loaded and indexed in {time.process_time() - started:.2f} s")
        for name, page in PAGES.items():
            times = []
            for search in SEARCHES:
                started = time.process_time()
                client.get("/api/units", params=search | page).raise_for_status()
                times.append(1000 * (time.process_time() - started))
            times.sort()
            high = times[len(times) * 95 // 100]
            print(f"  {name}: median {median(times):.0f} ms, 95% {high:.0f} ms, worst {times[-1]:.0f} ms")


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ["CLIXHALL_HOME"] = home
        os.environ.pop("CLIXHALL_DATABASE", None)
        with open_database() as database:
            started = time.process_time()
            import_paths(database, [Path(sys.argv[1])])
            print(f"import: {time.process_time() - started:.1f} s of CPU")
            time_searches()
            print("ten times the units:")
            multiply(database, 10)
            time_searches()


if __name__ == "__main__":
    main()
